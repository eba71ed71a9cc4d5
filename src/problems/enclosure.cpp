#include "problems/enclosure.hpp"

#include "go/notation.hpp"

namespace sgftally {
namespace {

/// The points, and the stones that can be reached from them in short jumps.
PointSet with_stones_nearby(PointSet points, const Position& position) {
    for (PointSet before; before != points;) {
        before = points;
        points |= points.with_neighbours().with_neighbours().with_neighbours() & position.all_stones();
    }
    return points;
}

/// The side whose stones are met first from the middle of the board, along the lines that enter the region.
Color outer_side(const Position& position, Region region) {
    PerColor<int> met;
    const auto look = [&](Point from, int down, int across) {
        Point point = from;
        while (region.contains(point) && position.at(point) == Color::none)
            point = Point::at(point.row + down, point.col + across);
        if (region.contains(point)) ++met[position.at(point)];
    };
    const auto [first, last] = region;
    const Point corner = position.size.last_point();
    for (int row = first.row; row <= last.row; ++row) {
        if (first.col > 0) look(Point::at(row, first.col), 0, 1);
        if (last.col < corner.col) look(Point::at(row, last.col), 0, -1);
    }
    for (int col = first.col; col <= last.col; ++col) {
        if (first.row > 0) look(Point::at(first.row, col), 1, 0);
        if (last.row < corner.row) look(Point::at(last.row, col), -1, 0);
    }
    return met[Color::black] >= met[Color::white] ? Color::black : Color::white;
}

int lines_from(Region region, Point point) {
    return std::max({region.top_left.row - point.row, point.row - region.bottom_right.row,
                     region.top_left.col - point.col, point.col - region.bottom_right.col});
}

/// Stones on all the points but for a lattice of eyes.
PointSet living_group_on(const PointSet& area, const Position& position) {
    const PointSet border = position.all_points().without(area).with_neighbours();
    PointSet stones = area;
    area.without(border).for_each([&](Point point) {
        if (point.row % 2 == 1 && point.col % 2 == 1) stones.erase(point);
    });
    return stones;
}

}  // namespace

Enclosure enclose(const Position& position, const PointSet& moves) {
    // About half of what a small group and its eyes come to.
    constexpr int kHalfOfStake = 8;
    // The komi of `scene_of` is worth half as many points of the board.
    constexpr int kPointsForKomi = 4;
    // Less than this would not hold a wall with eyes.
    constexpr int kLeastWall = 50;

    const Region region = region_around(with_stones_nearby(moves, position), position.size);
    Enclosure enclosure{position, {}};
    enclosure.inside.insert(region);
    const Color outer = outer_side(position, region);
    std::vector<Point> outside = position.all_points().without(enclosure.inside).points();
    const int for_inner_side =
        (position.all_points().count() / 2) - kHalfOfStake + (outer == Color::white ? kPointsForKomi : -kPointsForKomi);
    const auto for_outer_side = std::max<std::ptrdiff_t>(std::ssize(outside) - for_inner_side, kLeastWall);
    if (std::ssize(outside) < for_outer_side + kLeastWall) return enclosure;

    std::ranges::sort(outside, {}, [&](Point point) { return std::pair(lines_from(region, point), point); });
    PerColor<PointSet> areas;
    for (std::ptrdiff_t rank = 0; const Point point : outside) {
        areas[rank < for_outer_side ? outer : opponent(outer)].insert(point);
        ++rank;
    }
    for (const Color color : kColors) {
        PointSet& stones = enclosure.position.stones[color];
        stones = (stones & enclosure.inside) | living_group_on(areas[color], position);
    }
    return enclosure;
}

}  // namespace sgftally
