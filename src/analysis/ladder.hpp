#pragma once

#include "go/board.hpp"

#include <deque>

namespace sgftally {

enum class Ladder : std::uint8_t { caught, escapes, unknown };

/// Reads ladders. It keeps its memory from one to the next.
class LadderReader {
public:
    /// For a chain with one liberty, whose owner moves first; or with two, where the attacker does.
    /// `unknown` for any other chain, and past 10,000 positions.
    Ladder read(const Board& board, const Chain& chain);

private:
    /// A position on the path of the search.
    struct Ply {
        const Board* board = nullptr;
        bool owner_moves = false;
        std::vector<Point> tries{};  ///< those that are left, the next one last
        Board own_board{Position{{1, 1}}};
    };

    /// Lists what the side to move can try, unless the chain's fate is plain already.
    Ladder open(Ply& ply) const;

    /// Plays the next try that counts into `next`. False if none is left.
    bool try_next(Ply& ply, Ply& next, bool is_start) const;

    Point stone_;
    Color owner_ = Color::none;
    std::deque<Ply> path_{1};
};

}  // namespace sgftally
