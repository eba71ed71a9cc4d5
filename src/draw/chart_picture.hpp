// What `chart` draws, whether as text or as SVG.
#pragma once

#include "draw/diagram.hpp"
#include "draw/terminal.hpp"
#include "go/kernel.hpp"

namespace sgftally {

/// The least of 1, 2, 5, 10, 20... that covers `range` in at most `most_steps`.
std::size_t tick_step(std::size_t range, std::size_t most_steps);

struct ChartPicture {
    Heading heading;
    std::span<const Step> steps;  ///< from row 0

    [[nodiscard]] std::size_t moves() const { return steps.size() - 1; }

    /// The ends of the axes are at least 1, so that one can divide by them.
    [[nodiscard]] std::size_t last_on_axis() const { return std::max<std::size_t>(moves(), 1); }
    [[nodiscard]] std::size_t top_tick() const;
    [[nodiscard]] std::size_t total_step() const;
};

std::string chart_as_text(const ChartPicture& picture, const Screen& screen);
std::string chart_as_svg(const ChartPicture& picture);

}  // namespace sgftally
