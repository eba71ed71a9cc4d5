// Tells whether a chain can be taken, and who wins a race.
//
// A `Fight` goes to the `ProofSearch`, with `CaptureMoves` or `RaceMoves` as its knowledge of Go. A race between two
// chains is up to two fights, one with each as the target. races.hpp finds the races of a game.
#pragma once

#include "tactics/capture_moves.hpp"
#include "tactics/proof_search.hpp"
#include "tactics/race_moves.hpp"

namespace sgftally {

struct RaceAnswer {
    enum class Winner : std::uint8_t { black, white, neither, ko, unknown };

    Winner winner = Winner::unknown;
    Point point = kPass;  ///< a pass if no move is needed, or none helps
};

/// Reads one fight after another. An answer depends on nothing but the position, the fight and the effort: each
/// position is put into one orientation and one colouring first, and only memory is kept between readings.
class FightSolver {
public:
    /// For a race that is asked about. An enclosed one seldom needs a quiet move.
    static constexpr Effort kForRace{
        .least_level = 0, .most_level = 3, .positions = 20'000, .positions_above_least = 4'000};
    /// For each of the races that are found in a game, so that a whole game takes some tens of milliseconds.
    static constexpr Effort kForRaceInGame{
        .least_level = 0, .most_level = 2, .positions = 3'000, .positions_above_least = 1'000};

    /// One reading, whose verdict is only as good as its effort.
    Answer read(const Position& position, const Fight& fight, Effort effort);

    /// Whether the chain on a stone can be taken, or saved if its owner moves first. It reads deeply, checks the
    /// verdict, and gives none of a kind that is often wrong.
    Answer read_chain(const Position& position, Point stone, Color first);

    /// Who takes the other, of the chains on two stones. It too gives no verdict of a kind that is often wrong.
    RaceAnswer read_race(const Position& position, PerColor<Point> stones, Color first, Effort effort);

private:
    Answer read_standard(const Position& position, const Fight& fight, const Effort& effort);
    Answer read_with_each_ko_master(MoveGenerator& moves, ProofSearch::Question question, const Effort& effort);

    Board board_;
    Point target_;
    CaptureMoves capture_moves_;
    RaceMoves race_moves_;
    ProofSearch search_;
};

}  // namespace sgftally
