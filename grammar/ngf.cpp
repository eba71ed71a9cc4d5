#include "grammar/ngf.hpp"

#include "grammar/bytes.hpp"

namespace sgftally::grammar {
namespace ngf {
namespace {

// NOLINTBEGIN(readability-identifier-naming)
constexpr auto number_line = *space >> +digit >> line_end;
constexpr auto old_line = "GI" >> rest_of_line >> line_break;
constexpr auto move_start = *space >> "PM" >> any_byte >> any_byte >> one_of<"BW">;

// No line marks the start of a game, so a header is known by its shape.
constexpr auto new_header = any_line >> number_line >> any_line >> any_line >> any_line >> number_line >> any_line >>
                            any_line >> any_line >> any_line >> any_line >> (number_line | &move_start);
constexpr auto old_header = -byte_order_mark >> x3::repeat(11)[old_line];
constexpr auto header = !move_start >> (new_header | old_header);
constexpr auto dated = x3::repeat(8)[any_line] >> *space >> x3::repeat(8)[digit];
// NOLINTEND(readability-identifier-naming)

constexpr std::array<std::string_view, 12> kNewKeys{"title", "size", "white", "black", "",       "handicap",
                                                    "",      "komi", "date",  "",      "result", "moves"};
constexpr std::array<std::string_view, 12> kOldKeys{"title", "white", "black", "",     "",      "date",
                                                    "size",  "",      "",      "komi", "moves", ""};

}  // namespace
}  // namespace ngf

bool looks_like_ngf(std::string_view text) {
    const auto moves_follow = x3::repeat(0, 20)[!ngf::move_start >> any_line] >> ngf::move_start >> capital >> capital;
    return starts_with(text, moves_follow | ngf::old_header | (&ngf::dated >> ngf::new_header));
}

ServerGame parse_ngf(std::string_view text) {
    ServerGame game;
    // Blank lines may stand before a header, but its title may be blank too.
    const std::size_t skipped = match_length(text, *(!ngf::header >> *space >> line_break));
    const bool old = starts_with(text.substr(skipped), -byte_order_mark >> ngf::old_line >> ngf::old_line);
    const auto& keys = old ? ngf::kOldKeys : ngf::kNewKeys;

    const auto on_field = [&](const auto& context) {
        std::string_view value = matched(context);
        value.remove_prefix(old ? match_length(value, x3::lit("GI")) : 0);
        game.fields.push_back({keys[game.fields.size()], value});
    };
    std::string_view move;
    const auto on_move = [&](const auto& context) {
        const auto kind = move[0] == 'B' ? Play::Kind::black : Play::Kind::white;
        game.plays.push_back({matched(context), kind, move[1] - 'B', move[2] - 'B'});
    };
    const auto on_broken = [&](const auto& context) { game.broken_lines.push_back(matched(context)); };

    const auto field =
        !(x3::eoi | ngf::move_start) >> -byte_order_mark >> x3::raw[rest_of_line][on_field] >> -line_break;
    const auto stone = "PM" >> any_byte >> any_byte >> into(move, one_of<"BW"> >> capital >> capital);
    const auto content = x3::raw[stone][on_move] | x3::raw["PM" >> rest_of_line][on_broken];
    const auto line = !(x3::eoi | ngf::header) >> *space >> -content >> rest_of_line >> -line_break;
    game.size = skipped + match_length(text.substr(skipped), x3::repeat(0, old ? 11 : 12)[field] >> *line);
    return game;
}

}  // namespace sgftally::grammar
