#pragma once

#include "go/position.hpp"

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

}  // namespace sgftally
