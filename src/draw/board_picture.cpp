#include "draw/board_picture.hpp"

#include "go/notation.hpp"
#include "text/display.hpp"

#include <fmt/ranges.h>

#include <map>

namespace sgftally {

PointSet star_points(Size size) {
    PointSet stars;
    const int shorter = std::min(size.width, size.height);
    const bool has_centre = shorter >= 5 && size.width % 2 == 1 && size.height % 2 == 1;
    if (has_centre) stars.insert(Point::at(size.height / 2, size.width / 2));
    if (shorter < 8) return stars;
    const auto lines = [edge = shorter >= 12 ? 3 : 2](int count) {
        return std::array{edge, count >= 15 && count % 2 == 1 ? count / 2 : edge, count - 1 - edge};
    };
    for (const int row : lines(size.height)) {
        for (const int col : lines(size.width)) stars.insert(Point::at(row, col));
    }
    return stars;
}

BoardPicture::BoardPicture(Heading heading, const Moment& moment, Coords coords)
    : heading_(std::move(heading)), moment_(moment), coords_(coords), stars_(star_points(size())) {
    for (const Color color : kColors) liberties_[color] = moment.position.liberties(color);
    const Board board(moment.position);
    for (const Chain& chain : board.chains()) {
        if (chain.in_atari()) board.for_each_stone(chain, [&](Point stone) { in_atari_.insert(stone); });
    }
}

Mark BoardPicture::at(Point point) const {
    const Color stone = moment_.position.at(point);
    if (stone == Color::black) return in_atari_.contains(point) ? Mark::black_in_atari : Mark::black_stone;
    if (stone == Color::white) return in_atari_.contains(point) ? Mark::white_in_atari : Mark::white_stone;
    const bool of_white = liberties_[Color::white].contains(point);
    if (liberties_[Color::black].contains(point)) return of_white ? Mark::mutual_liberty : Mark::black_liberty;
    if (of_white) return Mark::white_liberty;
    return stars_.contains(point) ? Mark::star : Mark::empty;
}

std::string BoardPicture::column_label(int col) const {
    return coords_ == Coords::go ? column_name(col) : fmt::to_string(col);
}

std::string BoardPicture::row_label(int row) const {
    return fmt::to_string(coords_ == Coords::go ? size().height - row : row);
}

std::string BoardPicture::name(Point point) const {
    return coords_ == Coords::go ? point_name(point, size()) : fmt::format("({},{})", point.row, point.col);
}

std::string BoardPicture::caption() const {
    const Step& step = moment_.step;
    if (!step.move.exists()) {
        const auto stones = [&](Color color) { return moment_.position.stones[color].count(); };
        return fmt::format("{} board, {} black and {} white", size_name(size()), stones(Color::black),
                           stones(Color::white));
    }
    return fmt::format("Move {}: {} {}{}", moment_.move, color_name(step.move.color),
                       step.move.places_stone() ? name(step.move.point) : "passes",
                       step.captured > 0 ? ", taking " + counted(step.captured, "stone") : "");
}

std::string BoardPicture::total(Color color) const {
    const int count = moment_.step.liberties[color];
    return fmt::format("{} {}", count, count == 1 ? "liberty" : "liberties");
}

std::vector<std::string> BoardPicture::explanation() const {
    std::vector<std::string> lines;
    explain(Color::black, lines);
    lines.emplace_back();
    explain(Color::white, lines);
    return lines;
}

void BoardPicture::explain(Color color, std::vector<std::string>& lines) const {
    lines.push_back(fmt::format("The empty points next to each of {}'s stones", color_name(color)));
    const std::size_t width = coords_ == Coords::go ? 4 : 7;
    std::map<Point, int> times;
    int listed = 0;
    for (const Point stone : moment_.position.stones[color].points()) {
        PointSet alone;
        alone.insert(stone);
        std::string names;
        const std::vector<Point> liberties = moment_.position.liberties_of(alone).points();
        for (const Point liberty : liberties) {
            names += fmt::format(" {}", name(liberty));
            ++times[liberty];
            ++listed;
        }
        lines.push_back(
            fmt::format("  {:{}} {}{}{}", name(stone), width, liberties.size(), names.empty() ? "" : ":", names));
    }
    int surplus = 0;
    for (const auto& [liberty, count] : times) {
        if (count == 1) continue;
        if (surplus == 0) lines.emplace_back("Listed more than once, and counted once");
        lines.push_back(fmt::format("  {:{}} {} times, {} too many", name(liberty), width, count, count - 1));
        surplus += count - 1;
    }
    if (surplus == 0) lines.emplace_back("No point is listed more than once");
    lines.push_back(fmt::format("{}'s total: {} - {} = {}", color_name(color), listed, surplus, listed - surplus));
}

}  // namespace sgftally
