// The one orientation that all turned and mirrored forms of a board share. A search that starts from it gives the
// same answer for them all.
#pragma once

#include "go/position.hpp"

#include <span>

namespace sgftally {

struct Orientation {
    Symmetry symmetry{};     ///< turns the given board into the standard one
    std::uint64_t hash = 0;  ///< of the standard one
};

/// Each of the `layers` has the points that play one part, such as one side's stones. Their order matters.
Orientation standard_orientation(Size size, std::span<const PointSet> layers);

}  // namespace sgftally
