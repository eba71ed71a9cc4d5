// Which stones are dead when a game is over: playouts decide, and the reader checks what they are blind to.
#pragma once

#include "score/areas.hpp"
#include "tactics/fight_solver.hpp"

namespace sgftally {

/// Nothing if the position is not settled. Where the game `is_over`, only a border that is wide open counts against it.
std::optional<PointSet> estimate_dead_stones(const Position& position, bool is_over, FightSolver& solver);

/// The points of its own territory that a side has to fill once the neutral points are, so as not to lose stones.
PointSet forced_moves(const Position& position, const Areas& areas, FightSolver& solver);

}  // namespace sgftally
