// The rules for a game that FF[4] rejects. Each is named for the damage that it repairs.
#include "grammar/sgf_parts.hpp"

namespace sgftally::grammar {
namespace repair {

using namespace sgf;
using Kind = Token::Kind;

/// Within the current value.
struct Brackets {
    std::size_t open = 0;
    const char* first_bare = nullptr;
};

constexpr auto on_value = [](const auto& context) { x3::get<Brackets>(context) = {}; };
constexpr auto on_open = [](const auto& context) { ++x3::get<Brackets>(context).open; };
constexpr auto on_close = [](const auto& context) {
    std::size_t& open = x3::get<Brackets>(context).open;
    if (open > 0) --open;
};
constexpr auto on_bare = [](const auto& context) {
    const char*& first = x3::get<Brackets>(context).first_bare;
    if (first == nullptr) first = matched(context).data();
};
constexpr auto on_whole_value = [](const auto& context) {
    if (const char* const bare = x3::get<Brackets>(context).first_bare)
        x3::get<Parse>(context).add(Kind::bare_bracket, {bare, 1});
    x3::get<Parse>(context).add(Kind::value, matched(context).substr(1, matched(context).size() - 2));
};
constexpr auto bracket_is_open =
    x3::eps[([](const auto& context) { x3::_pass(context) = x3::get<Brackets>(context).open > 0; })];

constexpr auto name_in_any_case = numbered_name | +letter;
constexpr auto gap = *(blank | spelt_line_break);

// Values.

/// `C[tom [3d]: hi]`
constexpr auto unescaped_bracket = x3::raw[']' >> !sure_end >> (bracket_is_open | &next_bracket_closes)][on_bare];

/// A download that was cut inside a value, with a whole game after it.
constexpr auto next_game_in_value = '(' >> *blank >> ';' >> *blank >> (x3::lit("GM[") | "FF[") >> digit >>
                                    ']' >> sure_end;

constexpr auto escape = '\\' >> -(x3::lit(']')[on_close] | one_of<"\\[(">);
constexpr auto cut_value = x3::lit('[')[on_value] >>
                           *(+plain_byte | two_byte_character | unescaped_bracket[on_close] | escape |
                             x3::lit('[')[on_open] | (!next_game_in_value >> none_of<"]">));
constexpr auto skipped_value = cut_value >> -x3::lit(']');

/// A `[` that belongs to no name, and would take the next move's `]` for its own.
constexpr auto next_move = -x3::lit('(') >> ';' >> one_of<"BW"> >> '[';
constexpr auto stray_bracket = '[' >> *(!next_move >> none_of<"]">) >> &next_move;

constexpr auto one_value = x3::raw[cut_value >> ']'][on_whole_value] | cut_value;
constexpr auto property = token<Kind::name>(name_in_any_case >> &(*blank >> '[')) >> *blank >> one_value >>
                          *(gap >> !stray_bracket >> one_value);

// The starts of games.

constexpr auto no_semicolon = name_in_any_case >> '[';
constexpr auto game_start = '(' >> gap >> (';' | no_semicolon);

/// GM and FF stand only in a root, so a `(` before them starts a game even though the last one is still open.
constexpr auto root_name = (x3::lit("GM") | "FF" | "gm" | "ff" | "GaMe" | "FileFormat") >> *blank >> '[';
constexpr auto next_game = &game_start >> '(' >> gap >> -x3::lit(';') >>
                           *(blank | (!root_name >> name_in_any_case >> +(*blank >> skipped_value))) >> root_name;

/// A root whose `(` is lost.
constexpr auto board_name = root_name | "SZ[";
constexpr auto missing_start =
    ';' >> gap >> *(!board_name >> name_in_any_case >> +('[' >> *none_of<"[]"> >> ']' >> gap)) >> board_name;

// The tree.

/// A name that the end of the text cuts off is no stray text: the game is reported as truncated.
constexpr auto cut_name = name_in_any_case >> *blank >> x3::eoi;
constexpr auto name_without_value = name_in_any_case >> !(*blank >> '[');
constexpr auto stray_text =
    +(name_without_value | (!spelt_line_break >> none_of<"A-Za-z;()[">) | stray_bracket | skipped_value);

constexpr auto sound_move =
    ';' >> one_of<"BW"> >> '[' >> letter >> letter >> ']' >> &sure_end >> !(*blank >> !stray_bracket >> '[');

/// Nodes, properties and parentheses may come in any order. The game's own `)` is no item, and so ends the loop.
constexpr auto item = token<Kind::plain_moves>(+sound_move) | +blank | token<Kind::node>(x3::lit(';')) | property |
                      (!next_game >> open_variation) | close_variation | token<Kind::spelt_break>(spelt_line_break) |
                      cut_name | token<Kind::stray>(stray_text);

constexpr auto game = -x3::lit('(') >> *item;

constexpr auto swallowed_move = ';' >> one_of<"BW"> >> '[' >> -(letter >> letter) >> x3::eoi;
constexpr auto swallowed_game = '(' >> *blank >> ';' >> *blank >> (x3::lit("GM[") | "FF[") >> digit >> ']' >> *blank
                                >> letter;

}  // namespace repair

bool sgf::last_value_swallows(const Parse& parse) {
    if (parse.nodes > kMaxNodes) return false;
    const Token& before = parse.tokens[parse.tokens.size() - 2];
    const Token& token = parse.tokens.back();
    const std::string_view value = token.in(parse.text);
    if (value.size() < 3) return false;
    // It may end in the `(;GM[1` of the next game.
    if (value[value.size() - 2] == '[') {
        const std::size_t open = value.rfind('(');
        return open != std::string_view::npos && value.find(']', open) == std::string_view::npos &&
               starts_with(parse.text.substr(token.offset() + open), repair::swallowed_game);
    }
    // Or it may end in the `;B[pd` of a move, if it is not its property's first value.
    if (before.kind() != Token::Kind::value) return false;
    // An empty move is too little to go by, unless the value holds nothing else.
    const std::size_t move = value.rfind(';');
    return move != std::string_view::npos && (move == 0 || !value.ends_with('[')) &&
           starts_with(value.substr(move), repair::swallowed_move);
}

SgfGame repair_sgf(std::string_view text, std::size_t begin, LeadBytes lead, std::vector<Token>& tokens) {
    sgf::Parse parse(text, lead, tokens);
    repair::Brackets brackets;
    const std::size_t end =
        begin + match_length(text.substr(begin),
                             x3::with<sgf::Parse>(parse)[x3::with<repair::Brackets>(brackets)[repair::game]]);
    const bool closed = text.substr(end).starts_with(')');
    return {end + (closed ? 1 : 0), closed, parse.nodes > kMaxNodes};
}

std::size_t find_sgf_game(std::string_view text, std::size_t from) {
    return find_rule(text, from, &one_of<"(;"> >> (repair::game_start | repair::missing_start));
}

bool starts_with_sgf_node(std::string_view text) {
    return starts_with(text, *blank >> ';' >> *blank >> +capital >> '[');
}

std::size_t find_sgf_move(std::string_view text) {
    return find_rule(text, 0, ';' >> *blank >> one_of<"BWbw"> >> *blank >> '[');
}

}  // namespace sgftally::grammar
