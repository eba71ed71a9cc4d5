#include "draw/board_picture.hpp"

#include "draw/explanation.hpp"
#include "text/display.hpp"

#include <fmt/ranges.h>

#include <map>

namespace sgftally {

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

std::vector<std::string> BoardPicture::explanation() const { return explain_totals(moment_.position, coords_); }

}  // namespace sgftally
