#pragma once

#include "go/board.hpp"

namespace sgftally {

/// The stones of both colours that cannot be captured even if their owner always passes, by Benson's algorithm.
PointSet living_stones(const Board& board, bool allows_suicide = false);

}  // namespace sgftally
