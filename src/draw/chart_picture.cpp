#include "draw/chart_picture.hpp"

#include "analysis/summary.hpp"

namespace sgftally {
namespace {

std::size_t highest_total(std::span<const Step> steps) {
    return std::max<std::size_t>(std::ranges::max(summarise({.steps = steps}).peak.values), 1);
}

}  // namespace

std::size_t tick_step(std::size_t range, std::size_t most_steps) {
    for (std::size_t power = 1;; power *= 10) {
        for (const std::size_t digit : {1U, 2U, 5U}) {
            if (digit * power * std::max<std::size_t>(most_steps, 1) >= range) return digit * power;
        }
    }
}

std::size_t ChartPicture::total_step() const { return tick_step(highest_total(steps), 7); }

std::size_t ChartPicture::top_tick() const {
    const std::size_t step = total_step();
    return (highest_total(steps) + step - 1) / step * step;
}

}  // namespace sgftally
