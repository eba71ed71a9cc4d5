// A move that lost much: what kind of mistake it was, and the problem that it makes.
#pragma once

#include "problems/problem.hpp"

namespace sgftally {

/// A move that loses this many points is a mistake, unless it is the engine's own choice.
inline constexpr double kLeastMistake = 3;

enum class Phase : std::uint8_t { opening, middle, endgame };
inline constexpr std::array<std::string_view, 3> kPhaseNames{"opening", "middle", "endgame"};

Phase phase_of(std::uint32_t move, Size size);

struct Mistake {
    enum class Kind : std::uint8_t { lost_stones, missed_kill, local, ignored, followed, direction };
    static constexpr std::array<std::string_view, 6> kKindNames{"lost-stones", "missed-kill", "local",
                                                                "ignored",     "followed",    "direction"};

    network::Scene scene;  ///< before the move
    std::uint32_t number = 0;
    Move move;
    std::optional<Point> best_point{};  ///< if the review names one
    double points_lost = 0;

    [[nodiscard]] Phase phase() const { return phase_of(number, scene.position().size); }
    /// It asks the network what becomes of the stones. Nothing if no better move is known, and the network finds none.
    [[nodiscard]] std::optional<Kind> kind() const;
    /// Nothing if it has too many answers, or if a closer search does not confirm it.
    [[nodiscard]] std::optional<Problem> problem() const;
};

/// Of the mistakes that missed the same point, one after another, it keeps the largest.
void drop_repeated_misses(std::vector<Mistake>& mistakes);

}  // namespace sgftally
