#include "grammar/sgf.hpp"

#include "grammar/sgf_moves.hpp"
#include "grammar/sgf_value.hpp"

namespace sgftally::grammar {
namespace sgf {
namespace {

using Kind = Token::Kind;

// NOLINTBEGIN(readability-identifier-naming)
constexpr auto move_start = ';' >> one_of<"BW"> >> '[';

/// A `[` that belongs to no name, and would take the next move's `]` for its own.
constexpr auto next_move = -x3::lit('(') >> move_start;
constexpr auto unclosed_value = '[' >> *(!next_move >> none_of<"]">) >> &next_move;

constexpr auto further_value = *blank >> !unclosed_value >> '[';
constexpr auto plain_moves = FollowedMoves{} | (move_start >> letter >> letter >> ']' >> &sure_end >> !further_value);

template <Mode M>
constexpr auto property = token<M, Kind::name>(name >> &(*blank >> '[')) >> +(*blank >> value<M>);

constexpr auto game_start = '(' >> *blank >> (';' | (name >> '['));

/// GM and FF stand only in a root, so a `(` before them starts a game even though the last one is still open.
constexpr auto root_name = (x3::lit("GM") | "FF" | "gm" | "ff" | "GaMe" | "FileFormat") >> *blank >> '[';
constexpr auto next_game = &game_start >> '(' >> *blank >> -x3::lit(';') >>
                           *(blank | (!root_name >> property<Mode::skim>)) >> root_name;

constexpr auto open_variation = !next_game >> '(' >> then([](SgfState& now) { ++now.depth; });
constexpr auto close_variation = ')' >> when([](const SgfState& now) { return now.depth > 0; }) >>
                                 then([](SgfState& now) { --now.depth; });

/// A name that the end of the text cuts off is no stray text: the game is reported as truncated.
constexpr auto cut_name = name >> *blank >> x3::eoi;
constexpr auto name_without_value = name >> !(*blank >> '[');
constexpr auto stray_text = +(name_without_value | none_of<"A-Za-z;()["> | unclosed_value | value<Mode::skim>);

/// The tree is read as a flat loop. The `)` of the game matches no item, and so ends the loop.
template <Mode M>
constexpr auto item = token<M, Kind::plain_moves>(plain_moves) | +blank | token<M, Kind::node>(x3::lit(';')) |
                      property<M> | token<M, Kind::open>(open_variation) | token<M, Kind::close>(close_variation) |
                      cut_name | token<M, Kind::stray>(stray_text);

template <Mode M>
constexpr auto game = '(' >> *item<M>;
// NOLINTEND(readability-identifier-naming)

template <Mode M>
SgfGame parse_game(std::string_view text, std::size_t begin, SgfState now) {
    const std::size_t end = begin + match_length(text.substr(begin), x3::with<SgfState>(now)[game<M>]);
    const bool closed = text.substr(end).starts_with(')');
    return {end + (closed ? 1 : 0), closed, now.nodes > kMaxNodes, now.depends_on_encoding};
}

template <class Rule>
std::size_t find_rule(std::string_view text, std::size_t from, char first_byte, const Rule& rule) {
    std::size_t at = text.find(first_byte, from);
    while (at != std::string_view::npos && !starts_with(text.substr(at), rule)) at = text.find(first_byte, at + 1);
    return at;
}

}  // namespace
}  // namespace sgf

std::size_t find_sgf_game(std::string_view text, std::size_t from) {
    return sgf::find_rule(text, from, '(', sgf::game_start);
}

SgfGame parse_sgf(std::string_view text, std::size_t begin, LeadBytes lead, std::vector<Token>& tokens) {
    tokens.clear();
    return sgf::parse_game<Mode::emit>(text, begin, {.text = text, .lead = lead, .tokens = &tokens});
}

SgfGame skim_sgf(std::string_view text, std::size_t begin, LeadBytes lead) {
    return sgf::parse_game<Mode::skim>(text, begin, {.lead = lead});
}

std::size_t find_sgf_move(std::string_view text) {
    return sgf::find_rule(text, 0, ';', ';' >> *blank >> one_of<"BWbw"> >> *blank >> '[');
}

}  // namespace sgftally::grammar
