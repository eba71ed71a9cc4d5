// Which stones are dead when a game is over: playouts decide, and the reader checks what they are blind to.
#pragma once

#include "analysis/reader.hpp"

namespace sgftally {

/// The board once the dead stones are off: who has closed in what, and which groups live in seki.
struct Areas {
    Areas(const Position& position, const PointSet& dead);

    /// The groups that live without two eyes, because they share a liberty with such a group of the other colour; and
    /// the points that they enclose.
    [[nodiscard]] PointSet seki() const;

    Position living;
    PerColor<PointSet> enclosed;
    PointSet neutral;
};

/// Nothing if the position is not settled. Where the game `is_over`, only a border that is wide open counts against it.
std::optional<PointSet> estimate_dead_stones(const Position& position, bool is_over, Reader& reader);

/// The points of its own territory that a side has to fill once the neutral points are, so as not to lose stones.
PointSet forced_moves(const Position& position, const Areas& areas, Reader& reader);

}  // namespace sgftally
