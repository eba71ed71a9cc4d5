// What the moves of one side have lost, over a game or over many.
#pragma once

#include "problems/mistake.hpp"

namespace sgftally {

struct Losses {
    std::uint64_t moves = 0;
    std::uint64_t moves_with_figure = 0;
    double points = 0;

    /// Nothing unless nine in ten of the moves have a figure.
    [[nodiscard]] std::optional<double> mean() const {
        if (moves == 0 || 10 * moves_with_figure < 9 * moves) return std::nullopt;
        return points / static_cast<double>(moves_with_figure);
    }

    Losses& operator+=(const Losses& more) {
        moves += more.moves;
        moves_with_figure += more.moves_with_figure;
        points += more.points;
        return *this;
    }
};

struct PhaseLosses {
    std::array<Losses, kPhaseNames.size()> of_phase{};

    Losses& operator[](Phase phase) { return of_phase[static_cast<std::size_t>(phase)]; }
    const Losses& operator[](Phase phase) const { return of_phase[static_cast<std::size_t>(phase)]; }

    [[nodiscard]] Losses total() const {
        Losses sum;
        for (const Losses& losses : of_phase) sum += losses;
        return sum;
    }
};

}  // namespace sgftally
