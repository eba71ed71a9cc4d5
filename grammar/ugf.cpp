#include "grammar/ugf.hpp"

#include "grammar/bytes.hpp"

namespace sgftally::grammar {
namespace ugf {
namespace {

// NOLINTBEGIN(readability-identifier-naming)
constexpr auto header_title = -byte_order_mark >> *space >> "[Header]" >> line_end;
constexpr auto data_title = *space >> "[Data]" >> line_end;
constexpr auto any_title = -byte_order_mark >> *space >> '[' >> +letter >> ']' >> line_end;
constexpr auto remark = *space >> -('#' >> rest_of_line) >> line_break;
constexpr auto in_section = !(x3::eoi | any_title);
constexpr auto comma = *space >> ',' >> *space;
// NOLINTEND(readability-identifier-naming)

}  // namespace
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
