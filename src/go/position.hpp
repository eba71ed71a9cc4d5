#pragma once

#include "go/point_set.hpp"

namespace sgftally {

/// All that the next move depends on. It is a value: a branch copies it, and nothing is ever undone.
struct Position {
    Size size;
    PerColor<PointSet> stones{};
    /// The stones that each colour has taken, the other side's suicides included.
    PerColor<std::uint64_t> prisoners{};
    /// The stone just played, if it took exactly one: to take it alone at once is to retake a ko.
    Point ko_stone = kPass;

    [[nodiscard]] Color at(Point point) const;

    [[nodiscard]] PointSet all_stones() const { return PointSet(stones[Color::black]) |= stones[Color::white]; }

    /// Fills a rectangle with stones, or clears it with `Color::none`. Setup never captures.
    void set_up(Point top_left, Point bottom_right, Color color);

    [[nodiscard]] std::uint64_t empty_in_row(int row) const {
        const std::uint64_t board = (std::uint64_t{1} << size.width) - 1;
        return board & ~(stones[Color::black].row(row) | stones[Color::white].row(row));
    }

    /// The empty points next to any of `points`.
    [[nodiscard]] PointSet liberties_of(const PointSet& points) const;

    /// The points that make up a colour's liberty total.
    [[nodiscard]] PointSet liberties(Color color) const { return liberties_of(stones[color]); }

    bool operator==(const Position&) const = default;
};

}  // namespace sgftally
