// What `mistakes` and `review` make of the evaluations of a game's main line.
#pragma once

#include "commands/request.hpp"
#include "problems/losses.hpp"

namespace sgftally {

/// Follows `prepare_table`. A game that stores no lead is then evaluated.
void prepare_reviewing(Request& request);

/// Whether the side's rows are wanted: both are, unless there is a --player.
bool is_wanted_side(const CurrentGame& game, Color color);

/// Those of the wanted sides, in the order of the game.
std::vector<Mistake> mistakes_in(CurrentGame& game, const Kernel* kernel);

struct SideReview {
    PhaseLosses losses{};
    std::uint64_t mistakes = 0;
    std::optional<std::uint32_t> worst_move{};
    /// For the loser: the last move before which they were level or ahead, if it was a mistake of theirs.
    std::optional<std::uint32_t> deciding_move{};
};

SideReview review_side(CurrentGame& game, Color color);

/// By the record's result; or no colour.
Color winner_of(CurrentGame& game);

}  // namespace sgftally
