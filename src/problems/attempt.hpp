// The moves that a person has played in a problem, set beside the record's.
#pragma once

#include "network/adviser.hpp"
#include "problems/answer_key.hpp"

namespace sgftally {

struct Attempt {
    /// Throws `Error` unless the moves are legal and take turns, and the last is the solver's.
    Attempt(const Position& start, std::span<const Move> played, const AnswerKey& key);

    [[nodiscard]] Color solver() const { return moves.front().color; }
    /// The position before and after the move that is to be judged.
    [[nodiscard]] const Position& before() const { return positions[moves.size() - 1]; }
    [[nodiscard]] const Position& after() const { return positions.back(); }
    [[nodiscard]] const Position& at_fork() const { return positions[fork]; }
    /// The moves since the `fork`.
    [[nodiscard]] std::vector<Point> own_line() const;
    /// Whether the solver has been right for so long beyond the record that the problem should end.
    [[nodiscard]] bool is_long_enough() const;
    [[nodiscard]] bool is_legal_reply(Point point) const;

    std::span<const Move> moves;
    std::vector<Position> positions;          ///< the start, and after each move
    const AnswerKey::Entry* entry = nullptr;  ///< of the last move, if the record has it
    std::size_t fork = 0;                     ///< the last position in which the record has a right move for the solver
    std::vector<Point> answer;                ///< the record's line from there; empty if it has no right move at all
};

/// A position for the network. A problem has no komi, so it gets a usual one.
network::Scene scene_of(const Position& position);

}  // namespace sgftally
