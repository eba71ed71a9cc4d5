// A verdict and a reply for any move that a person plays, in a game or in a problem.
//
// All budgets count positions, so the results are the same on every run and system.
#pragma once

#include "network/adviser.hpp"
#include "replay/game.hpp"

namespace sgftally {

/// A move on the whole board, against the best that a short search finds.
struct MoveOpinion {
    double points_lost = 0;  ///< never below 0, and exactly 0 for the engine's own choice
    double black_lead = 0;   ///< after the move
    Point best = kPass;      ///< the engine's own choice in its place; the move itself if that proves no worse
    Point reply = kPass;     ///< its answer to the move
};

/// The move must be legal. It takes up to 50 evaluations.
MoveOpinion opinion_of(const network::Scene& before, Move move);

struct Ruling {
    enum class Basis : std::uint8_t { record, reading, network };
    static constexpr std::array<std::string_view, 3> kBasisNames{"record", "reading", "network"};

    bool is_right = false;
    bool is_ko = false;       ///< it is wrong because it only gets a ko
    bool is_finished = true;  ///< false if it is right so far, and the solver is to play again after the reply
    Basis basis = Basis::record;
    /// A legal move of the other side's, or a pass. Only a right move that finishes the problem may have none.
    std::optional<Point> reply{};
    /// For a move in "Find a better move." that the record does not have.
    std::optional<double> points_lost{};
};

/// `game` is a problem's record, with all its properties. `played` is all the moves from its start position: they take
/// turns, and the first and the last are the solver's. Throws `Error` if they do not, or if one is illegal.
///
/// It takes up to 60 evaluations, and none if the record has the verdict and any reply that is due.
Ruling rule_on(const Game& game, std::span<const Move> played);

}  // namespace sgftally
