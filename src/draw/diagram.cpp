#include "draw/diagram.hpp"

#include "go/notation.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

std::string one_line(std::initializer_list<std::string_view> parts, std::string_view separator) {
    std::string line;
    for (const std::string_view part : parts) {
        if (!part.empty()) line.append(line.empty() ? "" : separator).append(part);
    }
    std::ranges::replace_if(line, is_blank, ' ');
    return printable(line);
}

}  // namespace

PointSet star_points(Size size) {
    PointSet stars;
    const int shorter = std::min(size.width, size.height);
    const bool has_centre = shorter >= 5 && size.width % 2 == 1 && size.height % 2 == 1;
    if (has_centre) stars.insert(Point::at(size.height / 2, size.width / 2));

    // The smallest boards that have stars in the corners, have them on the fourth line, and have them on the sides.
    constexpr int kWithCorners = 8;
    constexpr int kWithFourthLine = 12;
    constexpr int kWithSides = 15;
    if (shorter < kWithCorners) return stars;
    const int inset = shorter >= kWithFourthLine ? 3 : 2;
    const auto lines = [inset](int count) {
        const bool has_middle = count >= kWithSides && count % 2 == 1;
        return std::array{inset, has_middle ? count / 2 : inset, count - 1 - inset};
    };
    for (const int row : lines(size.height)) {
        for (const int col : lines(size.width)) stars.insert(Point::at(row, col));
    }
    return stars;
}

Diagram Diagram::of(const Pattern& pattern) {
    const Edges edges = pattern.edges;
    const PointSet stars =
        edges.top && edges.bottom && edges.left && edges.right ? star_points(pattern.size) : PointSet{};
    Diagram diagram{pattern.size, edges, {}};
    for_each_point(pattern.size, [&](Point point) {
        const Demand demand = pattern.at(point);
        const bool black = allows(demand, Color::black);
        const bool white = allows(demand, Color::white);
        diagram.spots.push_back({.stone = black == white ? Color::none : (black ? Color::black : Color::white),
                                 .is_optional = (black || white) && allows(demand, Color::none),
                                 .is_star = stars.contains(point)});
    });
    return diagram;
}

Diagram Diagram::part(Region region) const {
    const auto [first, last] = region;
    Diagram result{region.size(),
                   Edges::of(region, size),
                   {},
                   {column_labels.begin() + first.col, column_labels.begin() + last.col + 1},
                   {row_labels.begin() + first.row, row_labels.begin() + last.row + 1},
                   is_numbered};
    for_each_point(result.size, [&](Point point) { result.spots.push_back(at(first + point)); });
    return result;
}

Heading::Heading(std::string_view file, std::uint64_t game, std::uint64_t variation, GameInfo& info)
    : title(one_line({file.substr(file.rfind('/') + 1), game > 1 ? fmt::format("game {}", game) : "",
                      variation > 0 ? fmt::format("variation {}", variation) : ""},
                     ", ")),
      details(one_line({info.event(), info.date().day, info.result()}, ", ")) {
    for (const Color color : kColors) {
        player[color] = one_line({color_name(color), one_line({info.player(color), info.rank(color)}, " ")}, ": ");
    }
}

std::string only_ascii(std::string_view text) {
    std::string result;
    for_each_character(text, [&](Character /*character*/, std::string_view bytes) {
        if (is_ascii(bytes)) {
            result += bytes;
        } else {
            result.append(display_width(bytes), '?');
        }
    });
    return result;
}

}  // namespace sgftally
