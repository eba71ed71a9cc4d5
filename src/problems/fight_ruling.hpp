// Judges a move that the record does not have, in a problem that asks to capture or save marked stones.
#pragma once

#include "problems/attempt.hpp"
#include "problems/ruling.hpp"

namespace sgftally {

/// `marked` are stones of the start position: a chain of either side, or in a race one of each.
Ruling rule_on_fight(const Attempt& attempt, const PointSet& marked);

}  // namespace sgftally
