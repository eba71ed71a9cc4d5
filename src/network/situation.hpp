#pragma once

#include "go/board.hpp"
#include "go/terms.hpp"

namespace sgftally::network {

/// A position with all else that the network is told: whose turn it is, the last moves, the ladders and the terms.
class Situation {
public:
    static constexpr std::size_t kRecentMoves = 5;

    /// With no moves before it.
    Situation(const Position& start, Color side, const Terms& terms);

    /// Plays a move as a record's is played, legal or not. It is then the other side's turn.
    [[nodiscard]] Situation after(Move move) const;
    [[nodiscard]] Situation after(Point point) const { return after({point, to_move}); }

    /// The points on which the side to move may play, under the simple ko rule and without suicide.
    [[nodiscard]] PointSet legal_points() const;
    /// Where the side to move may not retake a ko; or a pass.
    [[nodiscard]] Point banned_point() const { return recent[0].color == to_move ? kPass : ko_point_; }
    /// What White adds to its area, so that the count by area gives the result under the game's own rules.
    [[nodiscard]] double whites_bonus() const;

    /// Sets the `extra_komi` for a position in which Black leads by so much. Returns whether there is any.
    bool even_out(double black_lead);

    Position position;
    Color to_move;
    Rules rules;
    double komi;  ///< with what White gets for a handicap
    /// The network is told of this much more komi, and its lead is corrected for it. It is careless of points in a game
    /// that is as good as decided, so such a game is made to look close. The win rate is then that of the close game.
    double extra_komi = 0;
    std::array<Move, kRecentMoves> recent{};  ///< the latest first; of no colour before the start
    /// The stones that a ladder can take: now, a move ago and two moves ago.
    std::array<PointSet, 3> laddered{};
    /// The first moves of the ladders that work against each colour's chains with two liberties.
    PerColor<PointSet> ladder_starts{};
    /// Points that count as illegal, so that a search stays in one part of the board.
    PointSet off_limits{};

private:
    void look_at(Board& board);

    Point ko_point_ = kPass;
};

}  // namespace sgftally::network
