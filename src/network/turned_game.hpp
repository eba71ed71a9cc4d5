#pragma once

#include "network/situation.hpp"

#include <span>

namespace sgftally::network {

/// A row of a game: a move, or none for the start, and the position after it.
struct GameRow {
    Move move;
    Position position;
};

/// The symmetry that gives all turned and mirrored forms of a game the same form.
Symmetry standard_symmetry(std::span<const GameRow> rows);

/// A game as the network is shown it: in its standard form, since the network's answers differ a little between forms.
struct TurnedGame {
    /// `last_to_move` is whose turn it is at the end. Before that, it is the side that really moves.
    TurnedGame(std::span<const GameRow> rows, Color last_to_move, const Terms& terms);

    /// From the real board to the turned one, and back. Both take a pass too.
    [[nodiscard]] Point turned(Point point) const { return symmetry.apply_to_move(point, real_size); }
    [[nodiscard]] Point real(Point point) const {
        return symmetry.inverse().apply_to_move(point, symmetry.apply(real_size));
    }

    Size real_size;
    Symmetry symmetry;
    std::vector<Situation> situations;  ///< of each row
    /// The move after each row but the last. It has no colour where the next row does not simply follow from it,
    /// because stones are set up or one side moves twice.
    std::vector<Move> next_moves;
};

}  // namespace sgftally::network
