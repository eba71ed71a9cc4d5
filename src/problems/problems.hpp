// Problems from games: positions in which the side to move can take or save stones, and loses that by playing
// elsewhere. The fight solver proposes them, and the network must agree.
#pragma once

#include "problems/problem.hpp"
#include "tactics/races.hpp"

namespace sgftally {

struct ProblemOptions {
    ReplayOptions replay{};
    Terms terms{};
    /// The last position is a problem for this side. Without one, it is for the side that did not move last, or for
    /// both.
    Color stated_at_end = Color::none;
    bool only_unsolved = false;
    /// Besides the main line and the game's move: the other answers' lines, and some wrong moves with their
    /// refutations.
    bool wants_all_lines = false;
};

/// In the order of the game. A fight gives one problem: the first chance in it that was missed, or else its first.
std::vector<Problem> find_problems(const Game& game, const ProblemOptions& options, FightSolver& solver);

}  // namespace sgftally
