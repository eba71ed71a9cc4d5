#include "draw/chart.hpp"

#include "replay/summary.hpp"

#include <cmath>

namespace sgftally {
namespace {

/// More would crowd the labels of a chart in a terminal.
constexpr std::size_t kMostValueSteps = 7;

}  // namespace

std::size_t tick_step(std::size_t range, std::size_t most_steps) {
    for (std::size_t power = 1;; power *= 10) {
        for (const std::size_t digit : {1U, 2U, 5U}) {
            if (digit * power * std::max<std::size_t>(most_steps, 1) >= range) return digit * power;
        }
    }
}

std::size_t Curve::end() const {
    std::size_t count = values.size();
    while (count > 0 && !values[count - 1]) --count;
    return count - 1;
}

ChartPicture::ChartPicture(Heading game, std::span<const Step> rows)
    : heading(std::move(game)), steps(rows), quantity("Liberties") {
    for (const Color color : kColors) {
        Curve& curve = curves.emplace_back(Curve{color});
        for (const Step& row : rows) curve.values.emplace_back(row.liberties[color]);
    }
    const int peak = std::max<int>(std::ranges::max(summarise({.steps = rows}).peak.values), 1);
    step = static_cast<int>(tick_step(static_cast<std::size_t>(peak), kMostValueSteps));
    highest = (peak + step - 1) / step * step;
}

ChartPicture::ChartPicture(Heading game, std::span<const Step> rows, Curve curve, bool is_winrate)
    : heading(std::move(game)),
      steps(rows),
      curves{std::move(curve)},
      quantity("Black's win rate, in percent"),
      highest(100),
      step(25),
      even(50) {
    if (is_winrate) return;
    double least = -1;
    double most = 1;
    for (const std::optional<double>& lead : curves.front().values) {
        least = std::min(least, lead.value_or(0));
        most = std::max(most, lead.value_or(0));
    }
    quantity = "Black's lead, in points";
    step = static_cast<int>(tick_step(static_cast<std::size_t>(std::ceil(most - least)), kMostValueSteps));
    lowest = step * static_cast<int>(std::floor(least / step));
    highest = step * static_cast<int>(std::ceil(most / step));
    even = 0;
}

}  // namespace sgftally
