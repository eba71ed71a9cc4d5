#include "grammar/servers.hpp"

#include "grammar/bytes.hpp"

namespace sgftally::grammar {
namespace gib {

constexpr auto indent = *(space | byte_order_mark);
constexpr auto header_start = indent >> "\\HS";
constexpr auto field_end = x3::lit("\\]") >> line_end;
constexpr auto ignored_number = +space >> +digit;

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
        if (!game.closed) game.end_of_moves = matched(context);
        game.closed = true;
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

namespace ngf {

constexpr int kNewHeaderLines = 12;
constexpr int kOldHeaderLines = 11;
/// A file whose header is damaged is still known by a move within this many lines.
constexpr int kMostLinesBeforeMoves = 20;

constexpr auto number_line = *space >> +digit >> line_end;
constexpr auto old_line = "GI" >> rest_of_line >> line_break;
constexpr auto move_start = *space >> "PM" >> any_byte >> any_byte >> one_of<"BW">;

// No line marks the start of a game, so a header is known by its shape.
constexpr auto new_header = any_line >> number_line >> any_line >> any_line >> any_line >> number_line >> any_line >>
                            any_line >> any_line >> any_line >> any_line >> (number_line | &move_start);
constexpr auto old_header = -byte_order_mark >> x3::repeat(kOldHeaderLines)[old_line];
constexpr auto header = !move_start >> (new_header | old_header);
/// The ninth line starts with the eight digits of a date.
constexpr auto dated = x3::repeat(8)[any_line] >> *space >> x3::repeat(8)[digit];

constexpr std::array<std::string_view, 12> kNewKeys{"title", "size", "white", "black", "",       "handicap",
                                                    "",      "komi", "date",  "",      "result", "moves"};
constexpr std::array<std::string_view, 12> kOldKeys{"title", "white", "black", "",     "",      "date",
                                                    "size",  "",      "",      "komi", "moves", ""};

}  // namespace ngf

bool looks_like_ngf(std::string_view text) {
    const auto moves_follow = x3::repeat(0, ngf::kMostLinesBeforeMoves)[!ngf::move_start >> any_line] >>
                              ngf::move_start >> capital >> capital;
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
        if (old) value.remove_prefix(match_length(value, x3::lit("GI")));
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
    const int header_lines = old ? ngf::kOldHeaderLines : ngf::kNewHeaderLines;
    game.size = skipped + match_length(text.substr(skipped), x3::repeat(0, header_lines)[field] >> *line);
    return game;
}

namespace ugf {

constexpr auto header_title = -byte_order_mark >> *space >> "[Header]" >> line_end;
constexpr auto data_title = *space >> "[Data]" >> line_end;
constexpr auto any_title = -byte_order_mark >> *space >> '[' >> +letter >> ']' >> line_end;
constexpr auto remark = *space >> -('#' >> rest_of_line) >> line_break;
constexpr auto in_section = !(x3::eoi | any_title);
constexpr auto comma = *space >> ',' >> *space;

}  // namespace ugf

bool looks_like_ugf(std::string_view text) { return starts_with(text, *ugf::remark >> ugf::header_title); }

ServerGame parse_ugf(std::string_view text) {
    ServerGame game;
    game.closed = false;
    Field field;
    std::string_view point;
    std::string_view color;
    int number = 0;
    const auto on_field = [&](const auto&) { game.fields.push_back(field); };
    const auto on_data = [&](const auto&) { game.closed = true; };
    const auto on_stone = [&](const auto& context) {
        const auto black = number == 0 ? Play::Kind::black_setup : Play::Kind::black;
        const auto white = number == 0 ? Play::Kind::white_setup : Play::Kind::white;
        game.plays.push_back({matched(context), color == "B" ? black : white, point[0] - 'A', point[1] - 'A'});
    };
    const auto on_broken = [&](const auto& context) { game.broken_lines.push_back(matched(context)); };

    const auto assignment = into(field.key, +none_of<"=\r\n">) >> '=' >> into(field.value, rest_of_line);
    const auto header = ugf::header_title >> *(ugf::in_section >> *space >> -assignment[on_field] >> -any_line);

    const auto stone = into(point, capital >> capital) >> ugf::comma >> into(color, one_of<"BW">) >> *digit >>
                       ugf::comma >> into(number);
    const auto data_line = *space >> -(x3::raw[stone][on_stone] | x3::raw[+none_of<"\r\n">][on_broken]) >> -any_line;
    const auto data = ugf::data_title[on_data] >> *(ugf::in_section >> (ugf::remark | data_line));

    // The other sections hold lines that look like moves.
    const auto other_line = !ugf::header_title >> any_line;
    game.size = match_length(text, *ugf::remark >> -header >> *(data | other_line));
    return game;
}

}  // namespace sgftally::grammar
