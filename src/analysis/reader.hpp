// The reader: one search that tells whether a chain can be taken, and who wins a race.
#pragma once

#include "analysis/proof_search.hpp"

namespace sgftally {

struct RaceAnswer {
    enum class Winner : std::uint8_t { black, white, neither, ko, unknown };

    Winner winner = Winner::unknown;
    Point point = kPass;  ///< a pass if no move is needed, or none helps
};

/// Whether a chain is a nakade inside the other racer's eye. To take it then decides nothing.
bool is_inside_eye(const Position& position, Point stone, Point wall);

/// Reads the fights of one game after another. It turns each position into one orientation and one colouring first, so
/// that neither changes a verdict. Its budgets count positions, for each reading, for each board and for the game.
class Reader {
public:
    /// For a chain and for a race that are asked about.
    static constexpr Effort kForChain{3, 5, 30'000, 3'000};
    static constexpr Effort kForRace{0, 3, 20'000, 4'000};
    /// For each of the races that are found in a game.
    static constexpr Effort kForRaceInGame{0, 2, 3'000, 1'000};

    /// Renews the budget of the game.
    void begin_game() { game_budget_ = kForGame; }
    /// Renews the budget of the board. It comes before the readings of each position of the game.
    void begin_position();

    Answer read(const Position& position, const Fight& fight, const Effort& effort);

    /// Who takes the other, of the chains on two stones.
    RaceAnswer read_race(const Position& position, PerColor<Point> stones, Color first, Effort effort);

private:
    static constexpr std::int64_t kForPosition = 1'000'000;
    static constexpr std::int64_t kForGame = 3'000'000;
    /// What each position adds to the game's budget, so that a long game or a large tree has a large one.
    static constexpr std::int64_t kEarnedByPosition = 2'000;

    ProofSearch search_;
    std::int64_t game_budget_ = kForGame;
    std::int64_t position_budget_ = kForPosition;
};

}  // namespace sgftally
