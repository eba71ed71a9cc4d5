#pragma once

#include "go/position.hpp"

#include <string_view>
#include <utility>

namespace sgftally {

/// Which sides of a rectangle of points are the board's edge.
struct Edges {
    bool top = false;
    bool bottom = false;
    bool left = false;
    bool right = false;

    static constexpr Edges of(Region part, Size board) {
        return {part.top_left.row == 0, part.bottom_right.row == board.height - 1, part.top_left.col == 0,
                part.bottom_right.col == board.width - 1};
    }
};

/// What may stand on a point: a bit for each `Color`.
enum class Demand : std::uint8_t {
    black = 1,
    white = 2,
    empty = 4,
    black_or_empty = 5,
    white_or_empty = 6,
    anything = 7
};

constexpr Demand exactly(Color color) { return static_cast<Demand>(1U << static_cast<unsigned>(color)); }

constexpr bool allows(Demand demand, Color color) {
    return (static_cast<unsigned>(demand) & static_cast<unsigned>(exactly(color))) != 0;
}

/// As a text diagram has it.
constexpr char sign_of(Demand demand) { return std::string_view(" XO .xo?")[static_cast<std::size_t>(demand)]; }

struct NumberedMove {
    int number = 0;
    Move move;
};

/// A rectangle of demands. A side that is no edge may lie anywhere, at the edge too.
struct Pattern {
    Size size;
    Edges edges;
    std::vector<Demand> points;  ///< in reading order
    /// The moves that must have been played in the order of their numbers, sorted so. It has two or more, or none.
    std::vector<NumberedMove> sequence{};

    [[nodiscard]] Demand at(Point point) const { return points[size.index_of(point)]; }

    [[nodiscard]] Pattern turned(Symmetry symmetry, bool swaps_colors) const {
        Pattern result{symmetry.apply(size), edges, points, sequence};
        Edges& sides = result.edges;
        if (symmetry.flips_rows) std::swap(sides.top, sides.bottom);
        if (symmetry.flips_columns) std::swap(sides.left, sides.right);
        if (symmetry.transposes) sides = {sides.left, sides.right, sides.top, sides.bottom};
        for_each_point(size, [&](Point point) {
            const auto bits = static_cast<unsigned>(at(point));
            const unsigned swapped = (bits & 4U) | (bits & 1U) << 1U | (bits & 2U) >> 1U;
            result.points[result.size.index_of(symmetry.apply(point, size))] =
                static_cast<Demand>(swaps_colors ? swapped : bits);
        });
        for (auto& [number, move] : result.sequence)
            move = {symmetry.apply(move.point, size), swaps_colors ? opponent(move.color) : move.color};
        return result;
    }

    /// Exactly that part of the position.
    static Pattern of(const Position& position, Region part) {
        Pattern result{part.size(), Edges::of(part, position.size), {}};
        for_each_point(part.size(),
                       [&](Point point) { result.points.push_back(exactly(position.at(part.top_left + point))); });
        return result;
    }
};

}  // namespace sgftally
