// An engine's win rates and leads, checked and rounded to two places.
#pragma once

#include "go/point.hpp"

#include <optional>

namespace sgftally {

using EngineFigure = std::optional<double>;

// A node's text may hold anything, so these give nothing for a figure that is out of range.
EngineFigure as_percent(EngineFigure figure);
EngineFigure as_points(EngineFigure figure);

// These turn a figure that speaks for `side` into one that speaks for Black.
EngineFigure winrate_of_black(EngineFigure percent, Color side);
EngineFigure lead_of_black(EngineFigure points, Color side);

}  // namespace sgftally
