#include "read/figures.hpp"

#include <cmath>

namespace sgftally {
namespace {

/// More than the points of the largest board, with any sensible komi.
constexpr double kLargestLead = 10'000;

EngineFigure rounded_if_within(EngineFigure figure, double least, double most) {
    if (!figure) return std::nullopt;
    const bool is_within = *figure >= least && *figure <= most;  // false for NaN
    if (!is_within) return std::nullopt;
    return (std::round(*figure * 100) / 100) + 0.0;  // adding zero turns -0 into 0
}

}  // namespace

EngineFigure as_percent(EngineFigure figure) { return rounded_if_within(figure, 0, 100); }

EngineFigure as_points(EngineFigure figure) { return rounded_if_within(figure, -kLargestLead, kLargestLead); }

EngineFigure winrate_of_black(EngineFigure percent, Color side) {
    return percent && side == Color::white ? 100 - *percent : percent;
}

EngineFigure lead_of_black(EngineFigure points, Color side) {
    return points && side == Color::white ? -*points : points;
}

}  // namespace sgftally
