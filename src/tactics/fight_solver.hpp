// The reader: one search that tells whether a chain can be taken, and who wins a race.
#pragma once

#include "tactics/proof_search.hpp"

namespace sgftally {

struct RaceAnswer {
    enum class Winner : std::uint8_t { black, white, neither, ko, unknown };

    Winner winner = Winner::unknown;
    Point point = kPass;  ///< a pass if no move is needed, or none helps
};

/// Whether a chain is a nakade inside the other racer's eye. To take it then decides nothing.
bool is_inside_eye(const Position& position, Point stone, Point wall);

/// Reads one fight after another. An answer depends on nothing but the position, the fight and the effort: each
/// position is put into one orientation and one colouring first, and only memory is kept between readings.
class FightSolver {
public:
    /// For a chain and for a race that are asked about.
    static constexpr Effort kForChain{3, 5, 30'000, 3'000};
    static constexpr Effort kForRace{0, 3, 20'000, 4'000};
    /// For each of the races that are found in a game.
    static constexpr Effort kForRaceInGame{0, 2, 3'000, 1'000};

    Answer read(const Position& position, const Fight& fight, Effort effort);

    /// Who takes the other, of the chains on two stones.
    RaceAnswer read_race(const Position& position, PerColor<Point> stones, Color first, Effort effort);

private:
    ProofSearch search_;
};

}  // namespace sgftally
