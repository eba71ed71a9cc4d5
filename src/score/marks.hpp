// The territories that a record marks with TB and TW.
#pragma once

#include "go/position.hpp"

#include <optional>

namespace sgftally {

struct MarkedCount {
    PointSet dead;
    PerColor<PointSet> territory;  ///< with the points under the dead stones
};

/// What the marks say of the position. Nothing if there are none, or if they leave much of the board unexplained, as
/// those do that only illustrate a comment. `is_over` says that both players have passed.
std::optional<MarkedCount> read_marks(const Position& position, const PerColor<PointSet>& marks, bool is_over);

}  // namespace sgftally
