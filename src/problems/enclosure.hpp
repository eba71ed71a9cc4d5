// Makes a whole game out of a life-and-death problem. On a board that is nearly empty, the network would rather play
// elsewhere, and does not care enough to read.
#pragma once

#include "go/position.hpp"

namespace sgftally {

struct Enclosure {
    Position position;
    PointSet inside;  ///< the problem's part of the board, which is as it was
};

/// Walls in the stones round `moves`, and shares out the rest of the board as living groups, so that the problem
/// decides the game. A position that leaves no room for that stays as it is. There must be a point in `moves`.
Enclosure enclose(const Position& position, const PointSet& moves);

}  // namespace sgftally
