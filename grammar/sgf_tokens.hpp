// How the SGF rules hand on what they match, and the two demands of FF[4] that its EBNF does not show.
#pragma once

#include "grammar/bytes.hpp"
#include "grammar/sgf.hpp"

namespace sgftally::grammar::sgf {

/// One game's parse. The rules reach it through their context.
struct Parse {
    Parse(std::string_view whole, LeadBytes lead_bytes, std::vector<Token>& into)
        : text(whole), lead(lead_bytes), tokens(into) {
        tokens.clear();
    }

    void add(Token::Kind kind, std::string_view piece) {
        nodes += kind == Token::Kind::plain_moves || kind == Token::Kind::node ? 1 : 0;
        if (nodes <= kMaxNodes) tokens.emplace_back(kind, piece.data() - text.data(), piece.size());
    }

    std::string_view text;
    LeadBytes lead;
    std::vector<Token>& tokens;
    std::size_t nodes = 0;  ///< at least; it is there to bound the tokens
    std::size_t depth = 0;  ///< of variations
};

template <class Context>
Parse& parse_of(const Context& context) {
    return x3::get<Parse>(context);
}

/// `rule`, whose text becomes a token.
template <Token::Kind Kind, class Rule>
constexpr auto token(const Rule& rule) {
    return x3::raw[rule][([](const auto& context) { parse_of(context).add(Kind, matched(context)); })];
}

/// Matches nothing, and only if `test(parse)` holds.
template <class Test>
constexpr auto when(Test test) {
    return x3::eps[([test](const auto& context) { x3::_pass(context) = test(parse_of(context)); })];
}

// NOLINTBEGIN(readability-identifier-naming)
inline constexpr auto open_variation =
    token<Token::Kind::open>(x3::lit('('))[([](const auto& context) { ++parse_of(context).depth; })];

inline constexpr auto at_top = when([](const Parse& parse) { return parse.depth == 0; });

inline constexpr auto close_variation =
    !at_top >> token<Token::Kind::close>(x3::lit(')'))[([](const auto& context) { --parse_of(context).depth; })];

/// GM or FF in a variation is the next game of a collection, after one that was cut off.
inline constexpr auto root_names_only_in_the_root = [](const auto& context) {
    const Parse& parse = parse_of(context);
    if (parse.depth == 0 || parse.nodes > kMaxNodes) return;
    const std::string_view name = parse.tokens.back().in(parse.text);
    x3::_pass(context) = name != "GM" && name != "FF";
};
// NOLINTEND(readability-identifier-naming)

/// Whether the last token is a value that ends with the `]` of a move or a game that damage has run into it.
bool last_value_swallows(const Parse& parse);

/// A value must fit its property: B takes one point, and no text ends in the head of another game.
// NOLINTNEXTLINE(readability-identifier-naming)
inline constexpr auto swallows_nothing = [](const auto& context) {
    x3::_pass(context) = !last_value_swallows(parse_of(context));
};

}  // namespace sgftally::grammar::sgf
