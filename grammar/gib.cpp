#include "grammar/gib.hpp"

#include "grammar/bytes.hpp"

namespace sgftally::grammar {
namespace gib {
namespace {

// NOLINTBEGIN(readability-identifier-naming)
constexpr auto indent = *(space | byte_order_mark);
constexpr auto header_start = indent >> "\\HS";
constexpr auto field_end = x3::lit("\\]") >> line_end;
constexpr auto ignored_number = +space >> +digit;
// NOLINTEND(readability-identifier-naming)

}  // namespace
}  // namespace gib

bool looks_like_gib(std::string_view text) {
    return starts_with(text, *blank >> (gib::header_start | "\\[GAME" | "\\[GIBOKIND"));
}

ServerGame parse_gib(std::string_view text) {
    ServerGame game;
    game.closed = false;
    Field field;
    Play play;
    std::string_view color;
    const auto on_field = [&](const auto&) { game.fields.push_back(field); };
    const auto on_stone = [&](const auto& context) {
        game.plays.push_back(
            {matched(context), color == "1" ? Play::Kind::black : Play::Kind::white, play.col, play.row});
    };
    const auto on_pass = [&](const auto& context) { game.plays.push_back({matched(context)}); };
    const auto on_broken = [&](const auto& context) { game.broken_lines.push_back(matched(context)); };
    const auto on_end = [&](const auto& context) {
        if (!std::exchange(game.closed, true)) game.end_of_moves = matched(context);
    };

    const auto header_field = x3::lit("\\[") >> into(field.key, +none_of<"=\r\n">) >> '=' >>
                              into(field.value, *(!(gib::field_end | x3::eoi) >> none_of<"\r\n"> >> *space));
    const auto handicap = into(field.key, x3::lit("INI")) >> gib::ignored_number >> gib::ignored_number >> +space >>
                          into(field.value, +digit);
    // The last number may have been cut short unless something follows it.
    const auto stone = "STO" >> gib::ignored_number >> gib::ignored_number >> +space >> into(color, one_of<"12">) >>
                       +space >> into(play.col) >> +space >> into(play.row) >> &blank;
    const auto content = (header_field | handicap)[on_field] | x3::raw[stone][on_stone] |
                         x3::raw[x3::lit("SKI")][on_pass] | x3::raw["STO" >> rest_of_line][on_broken] |
                         x3::raw[x3::lit("\\GE")][on_end];
    const auto line = !(x3::eoi | gib::header_start) >> gib::indent >> -content >> rest_of_line >> -line_break;
    game.size = match_length(text, *blank >> -gib::header_start >> *line);
    return game;
}

}  // namespace sgftally::grammar
