// Judges a move that the record does not have, in a problem that does not say which stones it is about.
#pragma once

#include "problems/attempt.hpp"
#include "problems/ruling.hpp"

namespace sgftally {

/// The stones at stake are those that the record's answer wins and a pass loses. The move is right if the network sees
/// it win them too. Where it sees no such stones, the move is wrong.
Ruling rule_on_life(const Attempt& attempt);

}  // namespace sgftally
