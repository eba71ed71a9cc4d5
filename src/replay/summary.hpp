// The highest liberty totals and the largest capture of a line.
#pragma once

#include "replay/sequence.hpp"

namespace sgftally {

/// The high points of one line.
struct Summary {
    PerColor<std::uint16_t> peak{};
    std::uint16_t largest_capture = 0;
    std::uint32_t largest_capture_move = 0;  ///< the first such move; 0 if nothing was captured
};

Summary summarise(const Sequence& sequence);

}  // namespace sgftally
