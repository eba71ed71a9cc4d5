#include "grammar/condition.hpp"

#include "grammar/bytes.hpp"

#include <algorithm>
#include <exception>
#include <map>

namespace sgftally::grammar {
namespace condition {

using enum Term::Kind;
using x3::lexeme;

/// A condition between parentheses. They are parsed from the innermost outwards, so that no rule calls itself and the
/// stack does not grow with the depth of nesting.
struct Group {
    Postfix terms;
    const char* end = nullptr;
    std::exception_ptr failure;
};

/// The rules reach it through their context.
struct Parse {
    Postfix terms;                        ///< of the group that is being parsed
    Postfix waiting;                      ///< operators whose operands are not all there yet
    std::map<const char*, Group> groups;  ///< by where they start
};

// The actions.

/// `rule`, whose text is a value.
template <Term::Kind Kind, class Rule>
constexpr auto value(const Rule& rule) {
    return x3::raw[rule]
                  [([](const auto& context) { x3::get<Parse>(context).terms.push_back({Kind, matched(context)}); })];
}

/// `rule`, whose text is an operator. It waits for `done`.
template <Term::Kind Kind, std::size_t Operands = 2, class Rule>
constexpr auto as(const Rule& rule) {
    return x3::raw[rule][(
        [](const auto& context) { x3::get<Parse>(context).waiting.push_back({Kind, matched(context), Operands}); })];
}

constexpr auto one_more = [](const auto& context) { ++x3::get<Parse>(context).waiting.back().operands; };

/// Ends the last waiting operator, once its operands have been parsed.
constexpr auto done = x3::eps[([](const auto& context) {
    auto& parse = x3::get<Parse>(context);
    parse.terms.push_back(parse.waiting.back());
    parse.waiting.pop_back();
})];

/// `rule`, in which any number of operators come before their one operand.
template <class Rule>
struct Prefixed : Recogniser<Prefixed<Rule>> {
    Rule rule;

    bool match(const char*& first, const char* const& last, const auto& context) const {
        const Postfix& waiting = x3::get<Parse>(context).waiting;
        const std::size_t earlier = waiting.size();
        if (!rule.parse(first, last, context, x3::unused, x3::unused)) return false;
        while (waiting.size() > earlier) done.parse(first, last, context, x3::unused, x3::unused);
        return true;
    }
};

template <class Rule>
constexpr Prefixed<Rule> prefixed(const Rule& rule) {
    return {{}, rule};
}

/// Takes the `Group` that starts here.
struct ParsedGroup : Recogniser<ParsedGroup> {
    bool match(const char*& first, const char* const& /*last*/, const auto& context) const {
        auto& parse = x3::get<Parse>(context);
        const auto group = parse.groups.extract(first);
        if (group.empty()) return false;
        if (group.mapped().failure) std::rethrow_exception(group.mapped().failure);
        parse.terms.insert(parse.terms.end(), group.mapped().terms.begin(), group.mapped().terms.end());
        first = group.mapped().end;
        return true;
    }
};

// The words.

constexpr auto skipped = blank | ("--" >> rest_of_line);

constexpr auto name_byte = one_of<"A-Za-z0-9_">;

template <ByteList Word>
struct Keyword : Recogniser<Keyword<Word>> {
    bool match(const char*& first, const char* const& last, const auto& context) const {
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
constexpr x3::rule<struct Condition> condition{"a condition"};
constexpr x3::rule<struct Conjunction> conjunction{"a condition"};
constexpr x3::rule<struct Negation> negation{"a condition"};
constexpr x3::rule<struct Predicate> predicate{"a condition"};
constexpr x3::rule<struct Sum> sum{"a value"};
constexpr x3::rule<struct Product> product{"a value"};
constexpr x3::rule<struct Factor> factor{"a value"};
constexpr x3::rule<struct Atom> atom{"a value"};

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

constexpr auto range = as<between, 3>(keyword<"between">) > sum > named<"and">(keyword<"and">) > sum;
constexpr auto list = as<in>(keyword<"in">) > open > sum > *(',' > sum[one_more]) > close;
constexpr auto match = (as<like>(keyword<"like">) | as<ilike>(keyword<"ilike">)) > sum;
constexpr auto test = (range | list | match) >> done;
constexpr auto starts_test = &(keyword<"between"> | keyword<"in"> | keyword<"like"> | keyword<"ilike">);
constexpr auto not_word = as<logical_not, 1>(keyword<"not">);
constexpr auto group = ParsedGroup{} > close;
constexpr auto null_word = named<"null">(keyword<"null">);

// The grammar, from the loosest binding to the tightest.

constexpr auto condition_def = conjunction >> *((as<logical_or>(keyword<"or">) > conjunction) >> done);

constexpr auto conjunction_def = negation >> *((as<logical_and>(keyword<"and">) > negation) >> done);

constexpr auto negation_def = prefixed(*not_word > predicate);

constexpr auto predicate_def = sum >>
                               -(((comparison > sum) >> done) | test |
                                 ((not_word > named<"in, between, like or ilike">(starts_test)) >> test >> done)) >>
                               *((as<is_null, 1>(keyword<"is">) >> done >> -(not_word >> done)) > null_word);

constexpr auto sum_def = product >> *(((as<add>(x3::lit('+')) | as<subtract>(x3::lit('-'))) > product) >> done);

constexpr auto product_def = factor >> *(((as<multiply>(x3::lit('*')) | as<divide>(x3::lit('/'))) > factor) >> done);

constexpr auto factor_def = prefixed(*(as<negate, 1>(x3::lit('-')) | '+') >> atom);

constexpr auto atom_def = value<number>(numeral) | value<text>(quoted<'\''> | quoted<'"'>) |
                          value<null>(keyword<"null">) | value<true_value>(keyword<"true">) |
                          value<false_value>(keyword<"false">) | ('(' >> group) |
                          ((as<absolute, 1>(keyword<"abs">) > open) >> group >> done) | value<name>(column);

BOOST_SPIRIT_DEFINE(condition, conjunction, negation, predicate, sum, product, factor, atom)

constexpr auto whole = x3::expect[condition] > named<"an operator, and, or, or the end">(x3::eoi);

/// Where each `Group` starts, which is after its parenthesis. Those of `in` hold a list, and no group.
std::vector<const char*> find_groups(std::string_view condition_text) {
    std::vector<const char*> starts;
    std::size_t level = 0;
    const auto on_open = [&](const auto& context) {
        const std::string_view opening = matched(context);
        ++level;
        if (level > kMaxConditionLevels)
            throw SyntaxError(opening.substr(opening.size() - 1), "condition-too-deep",
                              "the limit is 200 levels of parentheses");
        if (opening.size() == 1) starts.push_back(opening.data() + 1);
    };
    const auto on_close = [&](const auto& /*context*/) {
        if (level > 0) --level;
    };
    const auto in_quotes = ('\'' >> *none_of<"'"> >> -x3::lit('\'')) | ('"' >> *none_of<"\""> >> -x3::lit('"'));
    const auto opening = -(keyword<"in"> >> *skipped) >> '(';
    starts_with(condition_text, *(skipped | in_quotes | x3::raw[opening][on_open] | x3::lit(')')[on_close] | numeral |
                                  +name_byte | any_byte));
    return starts;
}

/// `rule` is the name of the rule that `piece` does not match. One that is words has an id of its own.
auto expected(const std::string& rule, std::string_view piece) {
    const std::string cause = "expected " + rule;
    if (rule == "a condition") return SyntaxError(piece, "expected-condition", cause);
    if (rule == "a value") return SyntaxError(piece, "expected-value", cause);
    if (rule == "a closing quote") return SyntaxError(piece, "expected-quote", cause);
    if (rule.starts_with("in,")) return SyntaxError(piece, "expected-test", cause);
    if (rule.starts_with("an operator")) return SyntaxError(piece, "expected-operator", cause);
    return SyntaxError(piece, "expected-sign", cause, {rule});
}

template <class Rule>
Group parse_group(const char* first, const char* last, const Rule& rule, Parse& parse) {
    parse.waiting.clear();
    try {
        x3::phrase_parse(first, last, x3::with<Parse>(parse)[rule], skipped);
        return {std::exchange(parse.terms, {}), first, nullptr};
    } catch (const x3::expectation_failure<const char*>& failure) {
        std::string_view rest(failure.where(), last);
        rest.remove_prefix(match_length(rest, *skipped));
        const SyntaxError error = expected(failure.which(), rest.substr(0, match_length(rest, +name_byte)));
        return {std::exchange(parse.terms, {}), first, std::make_exception_ptr(error)};
    }
}

/// Takes the last whole operand off `terms`.
Postfix take_operand(Postfix& terms) {
    auto first = terms.end();
    std::size_t missing = 1;
    while (missing > 0) {
        --first;
        missing = missing - 1 + first->operands;
    }
    Postfix operand(first, terms.end());
    terms.erase(first, terms.end());
    return operand;
}

}  // namespace condition

std::vector<Postfix> parse_condition(std::string_view text) {
    if (text.size() > kMaxConditionBytes)
        throw SyntaxError(text.substr(0, 0), "condition-too-long", "the limit is 64 KiB for one condition");
    const char* const end = text.data() + text.size();
    condition::Parse parse;
    for (std::vector<const char*> starts = condition::find_groups(text); !starts.empty(); starts.pop_back())
        parse.groups.emplace(starts.back(), parse_group(starts.back(), end, x3::expect[condition::condition], parse));
    condition::Group all = parse_group(std::to_address(text.begin()), end, condition::whole, parse);
    if (all.failure) std::rethrow_exception(all.failure);

    std::vector<Postfix> parts;
    while (!all.terms.empty()) {
        if (all.terms.back().kind == Term::Kind::logical_and) all.terms.pop_back();
        parts.push_back(condition::take_operand(all.terms));
    }
    std::ranges::reverse(parts);
    return parts;
}

}  // namespace sgftally::grammar
