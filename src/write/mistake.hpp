// When a move counts as a mistake, for `analyze` and for the viewer.
#pragma once

#include <optional>

namespace sgftally {

/// A move that loses this many points is a mistake, unless it is the engine's own choice.
inline constexpr double kLeastMistake = 2;

/// What a move has lost, in points. For a review without points, five percent of win rate count as one.
constexpr double size_of_loss(std::optional<double> points_lost, std::optional<double> winrate_lost) {
    constexpr double kPercentPerPoint = 5;
    return points_lost.value_or(winrate_lost.value_or(0) / kPercentPerPoint);
}

}  // namespace sgftally
