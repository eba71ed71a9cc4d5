// The order in which the stones of a line were played, for patterns with numbered moves.
#pragma once

#include "go/pattern.hpp"
#include "go/record.hpp"

namespace sgftally {

/// Follows the lines of a tree depth first, and knows when each colour last played on each point.
class MoveOrder {
public:
    /// Forgets the moves from this node on: all for a new game, or those past the fork for a new line.
    void rewind_to(std::uint32_t node);
    void add(const Step& step);

    /// Whether the pattern's numbered moves were played in their order, with its top left corner at `origin`. A stone
    /// that was set up counts as played before all moves.
    /// Moves before `first_node` belong to another board.
    [[nodiscard]] bool agrees_with(const Pattern& pattern, Point origin, std::uint32_t first_node) const;

private:
    /// One more than the node of a move, since nodes rise along a line; or 0 for never.
    using Time = std::uint32_t;

    struct Change {
        std::size_t slot;
        Time earlier;
    };

    static std::size_t slot_of(Move move);

    std::vector<Time> times_;      ///< by `slot_of`
    std::vector<Change> changes_;  ///< to `times_`, so that they can be undone back to a fork
};

}  // namespace sgftally
