// A chart of a game's liberty totals, win rate or lead, drawn as text or as SVG.
#pragma once

#include "draw/diagram.hpp"

namespace sgftally {

/// How many steps the axis of the moves has at most.
inline constexpr std::size_t kMostMoveSteps = 12;

/// The least of 1, 2, 5, 10, 20... that covers `range` in at most `most_steps`.
std::size_t tick_step(std::size_t range, std::size_t most_steps);

/// One line of a chart, with a value for each row that has one.
struct Curve {
    Color color;
    std::vector<std::optional<double>> values{};

    /// The last row that has a value. There must be one.
    [[nodiscard]] std::size_t end() const;
    [[nodiscard]] double last_value() const { return values[end()].value_or(0); }
};

struct ChartPicture {
    /// Both liberty totals.
    ChartPicture(Heading game, std::span<const Step> rows);
    /// Black's win rate, or else Black's lead.
    ChartPicture(Heading game, std::span<const Step> rows, Curve curve, bool is_winrate);

    Heading heading;
    std::span<const Step> steps;  ///< from row 0
    std::vector<Curve> curves;
    std::string quantity;  ///< "Liberties"
    // The axis of the values. It has a tick at each multiple of `step`, and so at both ends.
    int lowest = 0;
    int highest = 1;
    int step = 1;
    std::optional<int> even{};  ///< the value at which neither side is ahead

    [[nodiscard]] std::size_t moves() const { return steps.size() - 1; }

    /// It is at least 1, so that one can divide by it.
    [[nodiscard]] std::size_t last_on_axis() const { return std::max<std::size_t>(moves(), 1); }
};

std::string chart_as_text(const ChartPicture& picture, const Screen& screen);
/// The plot alone, at half the height.
std::string small_chart_as_text(const ChartPicture& picture, const Screen& screen);
std::string chart_as_svg(const ChartPicture& picture);

}  // namespace sgftally
