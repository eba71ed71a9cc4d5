#pragma once

#include "go/notation.hpp"
#include "go/position.hpp"

namespace sgftally {

/// Lines that work both totals out, stone by stone.
std::vector<std::string> explain_totals(const Position& position, Coords coords);

}  // namespace sgftally
