#pragma once

#include "draw/continuations.hpp"
#include "patterns/pattern_search.hpp"

#include <map>

namespace sgftally {

/// The hits of all the games, added up by their next move.
class ContinuationSums {
public:
    /// `winner` is the game's, as its column has it, and `player` the side of --player.
    void add(const Hit& hit, std::string_view winner, Color player = Color::none);

    /// Says in a sentence whether the next moves are the player's, the opponents' or both.
    [[nodiscard]] std::string whose(std::string_view player) const;

    [[nodiscard]] std::uint64_t hits() const { return hits_; }
    /// The commonest comes first; then Black's, and then reading order decides.
    [[nodiscard]] std::vector<Continuation> ranked() const;

private:
    std::uint64_t hits_ = 0;
    std::uint64_t own_ = 0;
    std::uint64_t others_ = 0;
    std::map<std::pair<Color, Point>, Continuation> by_move_;
};

}  // namespace sgftally
