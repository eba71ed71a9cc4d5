// Problems from games: positions in which the side to move can take or save stones, and loses that by playing
// elsewhere.
#pragma once

#include "tactics/races.hpp"

namespace sgftally {

struct Problem {
    enum class Kind : std::uint8_t { capture, rescue, race };
    static constexpr std::array<std::string_view, 3> kKindNames{"capture", "rescue", "race"};

    Position position;
    std::uint32_t move = 0;  ///< the number of the position
    Kind kind = Kind::capture;
    Fight fight{};                 ///< the solver moves first in it
    std::optional<bool> solved{};  ///< by the game's next move, if there was one
    /// Each starts with a first move, and the two sides take turns. The first right one is the main line.
    std::vector<std::vector<Point>> right{};
    std::vector<std::vector<Point>> wrong{};

    [[nodiscard]] Color color() const { return fight.first; }
    /// The stones that are to be taken or saved.
    [[nodiscard]] PointSet chain() const { return position.chain_at(fight.target); }
    /// Those, and in a race the solver's own.
    [[nodiscard]] PointSet marked() const {
        return fight.rival == kPass ? chain() : chain() | position.chain_at(fight.rival);
    }
    /// "Capture the 4 marked stones."
    [[nodiscard]] std::string task() const;
};

/// What is to be worked out besides the main line.
enum class Detail : std::uint8_t { only_unsolved, main_line, all_lines };

struct Fights {
    std::vector<Race> races;
    std::vector<Problem> problems;
};

/// The races and the problems of the line that `options` names, in the order of the game. A fight gives one problem:
/// the first chance in it that was missed, or else its first. The last position is a problem for the side that PL
/// names there; without one, for the side that did not move last, or for both.
Fights find_fights(const Game& game, const ReplayOptions& options, Color stated_at_end, Detail detail,
                   FightSolver& solver);

/// The part of the board that is enough to solve the problem: its answer is the same with no stones outside it.
Region view_of(const Problem& problem, FightSolver& solver);

}  // namespace sgftally
