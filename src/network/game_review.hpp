// The network's figures for every position of a game.
#pragma once

#include "network/search.hpp"
#include "network/turned_game.hpp"

#include <functional>

namespace sgftally::network {

struct ReviewOptions {
    /// For each position. Without it, each gets a glance, and a search only where a move seems to lose or the figures
    /// jump.
    std::optional<std::uint64_t> visits{};
    /// Calls the job with each number below the count, on any threads.
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)> for_each{};
    /// Is told of the positions that are still to be looked at, and of those that are done. Any thread may call it.
    std::function<void(std::size_t added, std::size_t done)> on_progress{};
};

/// One judgement for each row, on the real board. They are the same on any number of threads.
std::vector<Judgement> review_game(const TurnedGame& game, const ReviewOptions& options);

}  // namespace sgftally::network
