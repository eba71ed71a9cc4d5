// The evaluations that Lizzie and KaTrain keep in properties of their own.
#pragma once

#include "read/evaluation.hpp"

namespace sgftally {

/// Adds the figures in a value of LZ to `known`, and returns the best next move.
std::optional<Point> read_lizzie(std::string_view value, Color last_mover, Size size, Evaluation& known);

/// Adds the figures in the last value of KT to `known`, and sets the best next move. Returns false if it is corrupt.
bool read_katrain_data(std::string_view value, Size size, Evaluation& known, std::optional<Point>& best_next);

}  // namespace sgftally
