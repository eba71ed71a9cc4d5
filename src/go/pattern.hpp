// A pattern: what must stand on each point of a rectangle.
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
    /// The moves that must have been played in the order of their numbers, and sorted by them. There are two or more,
    /// or none.
    std::vector<NumberedMove> sequence{};

    [[nodiscard]] Demand at(Point point) const { return points[size.index_of(point)]; }

    [[nodiscard]] Pattern turned(Symmetry symmetry, bool swaps_colors) const;

    /// Exactly that part of the position.
    static Pattern of(const Position& position, Region part);
};

}  // namespace sgftally
