#pragma once

#include "analysis/replayer.hpp"

#include <optional>

namespace sgftally {

/// When stones leave the board, in all the lines of a scope. It takes one replay.
class Departures {
public:
    explicit Departures(const ReplayOptions& options) : replayer_(options) {}

    void find(const Game& game);

    /// The first row of the line, after this one, in which the stone that is on `point` now is off the board.
    [[nodiscard]] std::optional<std::uint32_t> after(std::uint32_t line, std::uint32_t move, Point point) const;

private:
    struct Departure {
        std::uint32_t line = 0;
        Point point;
        std::uint32_t move = 0;

        auto operator<=>(const Departure&) const = default;
    };

    Replayer replayer_;
    std::vector<Departure> departures_;  ///< sorted
};

}  // namespace sgftally
