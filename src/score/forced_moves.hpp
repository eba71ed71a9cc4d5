#pragma once

#include "score/areas.hpp"

namespace sgftally {

/// The points of its own territory that a side has to fill once the neutral points are, so as not to lose stones.
PointSet forced_moves(const Position& position, const Areas& areas);

}  // namespace sgftally
