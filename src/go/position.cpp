#include "go/position.hpp"

namespace sgftally {

Color Position::at(Point point) const {
    if (stones[Color::black].contains(point)) return Color::black;
    return stones[Color::white].contains(point) ? Color::white : Color::none;
}

void Position::set_up(Point top_left, Point bottom_right, Color color) {
    const std::uint64_t columns = (std::uint64_t{2} << bottom_right.col) - (std::uint64_t{1} << top_left.col);
    for (int row = top_left.row; row <= bottom_right.row; ++row) {
        for (const Color side : kColors) stones[side].row(row) &= ~columns;
        if (color != Color::none) stones[color].row(row) |= columns;
    }
    ko_stone = kPass;
}

PointSet Position::liberties_of(const PointSet& points) const {
    PointSet result;
    for (int row = 0; row < size.height; ++row) result.row(row) = points.around(row) & empty_in_row(row);
    return result;
}

}  // namespace sgftally
