// Which stones are dead when a game is over, by the network's ownership.
#pragma once

#include "go/terms.hpp"

namespace sgftally {

/// Nothing if the position is not settled. Where the game `is_over`, only what is wide open counts against it.
std::optional<PointSet> estimate_dead_stones(const Position& position, const Terms& terms);

}  // namespace sgftally
