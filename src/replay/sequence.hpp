// The rows that a replay gives.
#pragma once

#include "replay/game.hpp"

namespace sgftally {

/// Consecutive rows of one line. Row 0 is a step without a move, whose node is the last one before the first move.
struct Sequence {
    std::uint32_t line = 0;
    std::uint32_t first_move = 0;  ///< the number of the first step
    std::span<const Step> steps{};

    /// There must be a step.
    [[nodiscard]] std::uint32_t last_move() const { return first_move + static_cast<std::uint32_t>(steps.size()) - 1; }

    /// Gives the part of the sequence whose move numbers are within `moves`.
    [[nodiscard]] Sequence cut_to(MoveRange moves) const;
};

}  // namespace sgftally
