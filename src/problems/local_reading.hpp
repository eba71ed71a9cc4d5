// What the fight solver says of a problem: which moves work, and how play goes on. It knows nothing of the whole board.
#pragma once

#include "problems/problem.hpp"
#include "tactics/fight_solver.hpp"

namespace sgftally {

/// A chain with more liberties is seldom in danger.
inline constexpr int kMostProblemLiberties = 3;

bool is_short_of_liberties(const Board& board, const Chain& chain);

class LocalReading {
public:
    /// Both must outlive it.
    LocalReading(const Position& position, const Fight& fight, FightSolver& solver)
        : position_(position), fight_(fight), solver_(solver) {}

    /// Whether the chain can be taken at all, by a look so short that every weak chain near a move can have it.
    [[nodiscard]] bool seems_in_danger() const;
    /// The first moves that a pupil may try. None unless the fight is won by whoever moves first.
    [[nodiscard]] std::vector<Point> first_moves() const;
    /// What a first move comes to, for the side that plays it.
    [[nodiscard]] Verdict verdict_on(Point first) const;
    /// The other side's best move after a first move, or its hardest try. A pass if it needs none, or none helps.
    [[nodiscard]] Point reply_to(Point first) const;
    /// The target's liberties after a first move.
    [[nodiscard]] int liberties_after(Point first) const;
    /// The first move and the best play after it, until the outcome is plain. Nothing if a reading does not finish, or
    /// if one that sees further overturns the first.
    [[nodiscard]] std::vector<Point> line_from(Point first) const;

private:
    const Position& position_;
    const Fight& fight_;
    FightSolver& solver_;
};

/// The part of the board that is enough to solve the problem: its answer is the same with no stones outside it.
Region view_of(const Problem& problem, FightSolver& solver);

}  // namespace sgftally
