#include "grammar/condition.hpp"

#include "grammar/bytes.hpp"

#include <algorithm>

namespace sgftally::grammar {
namespace condition {

using enum Expression::Kind;
using x3::lexeme;

// NOLINTBEGIN(readability-identifier-naming)

// The actions. Every rule's value is a chain, and they add to it.

/// The value of the rule that has matched is the next operand.
constexpr auto then = [](const auto& context) { x3::_val(context).operands.push_back(std::move(x3::_attr(context))); };

/// `rule`, whose text is a new node.
template <Expression::Kind Kind, class Rule>
constexpr auto as(const Rule& rule) {
    return x3::raw[rule][([](const auto& context) { x3::_val(context).operands.push_back({Kind, matched(context)}); })];
}

/// The value of the rule that has matched is an operand of the last node.
constexpr auto of_it = [](const auto& context) {
    x3::_val(context).operands.back().operands.push_back(std::move(x3::_attr(context)));
};

/// The value of the rule that has matched comes first, and the prefixes that were read before it follow.
constexpr auto after_prefixes = [](const auto& context) {
    then(context);
    std::ranges::reverse(x3::_val(context).operands);
};

/// `not` was read before the last node, and applies after it.
constexpr auto negated = [](const auto& context) {
    std::vector<Expression>& nodes = x3::_val(context).operands;
    std::swap(nodes.back(), nodes[nodes.size() - 2]);
};

// The words.

constexpr auto name_byte = one_of<"A-Za-z0-9_">;

template <ByteList Word>
struct Keyword : Recogniser<Keyword<Word>> {
    template <class Context, class RuleContext, class Attribute>
    bool parse(const char*& first, const char* const& last, const Context& context, RuleContext& /*rule*/,
               Attribute& /*attribute*/) const {
        x3::skip_over(first, last, context);
        const std::string_view word(first, match_length({first, last}, +name_byte));
        const auto lower = [](char byte) { return static_cast<char>(byte | ' '); };
        if (!std::ranges::equal(word, std::string_view(Word.bytes.data()), {}, lower)) return false;
        first += word.size();
        return true;
    }
};

template <ByteList Word>
constexpr Keyword<Word> keyword{};

constexpr auto reserved = keyword<"and"> | keyword<"or"> | keyword<"not"> | keyword<"in"> | keyword<"is"> |
                          keyword<"between"> | keyword<"like"> | keyword<"ilike">;

// A rule's name is what a message says was expected.
constexpr x3::rule<struct Condition, Expression> condition{"a condition"};
constexpr x3::rule<struct Conjunction, Expression> conjunction{"a condition"};
constexpr x3::rule<struct Negation, Expression> negation{"a condition"};
constexpr x3::rule<struct Predicate, Expression> predicate{"a condition"};
constexpr x3::rule<struct Sum, Expression> sum{"a value"};
constexpr x3::rule<struct Product, Expression> product{"a value"};
constexpr x3::rule<struct Factor, Expression> factor{"a value"};
constexpr x3::rule<struct Atom, Expression> atom{"a value"};

template <ByteList Name, class Rule>
constexpr auto named(const Rule& rule) {
    return x3::rule<ByteList<Name.bytes.size()>>{Name.bytes.data()} = rule;
}

constexpr auto open = named<"(">(x3::lit('('));
constexpr auto close = named<")">(x3::lit(')'));

template <char Quote>
constexpr auto quoted = lexeme[Quote >> *(x3::lit(Quote) >> Quote | (!x3::lit(Quote) >> any_byte)) >>
                               x3::expect[named<"a closing quote">(x3::lit(Quote))]];

constexpr auto exponent = one_of<"eE"> >> -one_of<"+-"> >> +digit;
constexpr auto numeral = lexeme[((+digit >> -('.' >> *digit)) | ('.' >> +digit)) >> -exponent];
constexpr auto column = !reserved >> lexeme[one_of<"A-Za-z_"> >> *name_byte >> -(':' >> *name_byte)];

constexpr auto comparison = as<not_equal>(x3::lit("!=") | "<>") | as<less_equal>(x3::lit("<=")) |
                            as<greater_equal>(x3::lit(">=")) | as<equal>(x3::lit("==") | '=') | as<less>(x3::lit('<')) |
                            as<greater>(x3::lit('>'));

constexpr auto range = as<between>(keyword<"between">) > sum[of_it] > named<"and">(keyword<"and">) > sum[of_it];
constexpr auto list = as<in>(keyword<"in">) > open > sum[of_it] > *(',' > sum[of_it]) > close;
constexpr auto match = (as<like>(keyword<"like">) | as<ilike>(keyword<"ilike">)) > sum[of_it];
constexpr auto test = range | list | match;
constexpr auto starts_test = &(keyword<"between"> | keyword<"in"> | keyword<"like"> | keyword<"ilike">);
constexpr auto null_word = named<"null">(keyword<"null">);

// The grammar, from the loosest binding to the tightest.

constexpr auto condition_def = conjunction[then] >> *(as<logical_or>(keyword<"or">) > conjunction[of_it]);

constexpr auto conjunction_def = negation[then] >> *(as<logical_and>(keyword<"and">) > negation[of_it]);

constexpr auto negation_def = *as<logical_not>(keyword<"not">) > predicate[after_prefixes];

constexpr auto predicate_def = sum[then] >>
                               -((comparison > sum[of_it]) | test |
                                 (as<logical_not>(keyword<"not">) > named<"in, between, like or ilike">(starts_test) >
                                  test >> x3::eps[negated])) >>
                               *(as<is_null>(keyword<"is">) > -as<logical_not>(keyword<"not">) > null_word);

constexpr auto sum_def = product[then] >> *((as<add>(x3::lit('+')) | as<subtract>(x3::lit('-'))) > product[of_it]);

constexpr auto product_def = factor[then] >> *((as<multiply>(x3::lit('*')) | as<divide>(x3::lit('/'))) > factor[of_it]);

constexpr auto factor_def = *(as<negate>(x3::lit('-')) | '+') >> atom[after_prefixes];

constexpr auto atom_def = as<number>(numeral) | as<text>(quoted<'\''> | quoted<'"'>) | as<null>(keyword<"null">) |
                          as<true_value>(keyword<"true">) | as<false_value>(keyword<"false">) |
                          ('(' > condition[then] > close) |
                          (as<absolute>(keyword<"abs">) > open > condition[after_prefixes] > close) | as<name>(column);

BOOST_SPIRIT_DEFINE(condition, conjunction, negation, predicate, sum, product, factor, atom)

constexpr auto whole = x3::expect[condition] > named<"an operator, and, or, or the end">(x3::eoi);
// NOLINTEND(readability-identifier-naming)

/// The rules recurse once for each parenthesis, so those are counted first.
void check_limits(std::string_view condition_text) {
    if (condition_text.size() > kMaxConditionBytes)
        throw SyntaxError(condition_text.substr(0, 0), "the limit is 64 KiB for one condition");
    std::size_t level = 0;
    char quote = 0;
    for (const char& byte : condition_text) {
        if (byte == quote || (quote == 0 && (byte == '\'' || byte == '"'))) quote = quote == 0 ? byte : '\0';
        if (quote != 0) continue;
        level = byte == '(' ? level + 1 : level - (byte == ')' && level > 0 ? 1 : 0);
        if (level > kMaxConditionLevels) throw SyntaxError({&byte, 1}, "the limit is 200 levels of parentheses");
    }
}

}  // namespace condition

Expression parse_condition(std::string_view text) {
    condition::check_limits(text);
    const char* first = text.data();
    const char* const last = first + text.size();
    try {
        Expression tree;
        x3::phrase_parse(first, last, condition::whole, blank, tree);
        return tree;
    } catch (const x3::expectation_failure<const char*>& failure) {
        std::string_view rest(failure.where(), last);
        rest.remove_prefix(match_length(rest, *blank));
        throw SyntaxError(rest.substr(0, match_length(rest, +condition::name_byte)), "expected " + failure.which());
    }
}

}  // namespace sgftally::grammar
