// Races: a black and a white chain, of which neither can get away or make two eyes except by taking the other.
#pragma once

#include "replay/replayer.hpp"
#include "tactics/fight_solver.hpp"

namespace sgftally {

struct Race {
    Race(const Position& at, std::uint32_t move_number, PerColor<Point> stones);

    Position position;
    std::uint32_t move;
    PerColor<PointSet> chains;
    // The chains' liberties, by kind.
    PerColor<PointSet> outside;
    PerColor<PointSet> eye;
    PointSet shared;

    Color taken = Color::none;  ///< the chain that left the board first in the game
    std::uint32_t end_move = 0;

    [[nodiscard]] PointSet stones() const { return chains[Color::black] | chains[Color::white]; }
    /// The first stone of each chain.
    [[nodiscard]] PerColor<Point> points() const {
        return {{chains[Color::black].first(), chains[Color::white].first()}};
    }
};

/// The points at which a move may have changed a fight: those up to two steps from it. After setup, all.
PointSet points_affected(const Turn& turn);

/// Collects the races of one line, turn by turn, and follows each to its end.
class RaceTracker {
public:
    /// Ends the races of which a chain is gone. It is called at every turn, before the other two.
    void follow(const Turn& turn);

    /// Adds the races that this move has started. A chain is in only one race at a time.
    void find_new(const Turn& turn, FightSolver& solver);
    /// Adds all the races on the board.
    void find_all(const Turn& turn, FightSolver& solver);

    std::vector<Race> races;
};

/// Those that start in the line, each followed to its end.
std::vector<Race> find_races(const Game& game, const ReplayOptions& options, FightSolver& solver);

}  // namespace sgftally
