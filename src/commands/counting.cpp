#include "commands/counting.hpp"

#include "network/ownership.hpp"
#include "read/side_to_move.hpp"

namespace sgftally {

Terms terms_for(CurrentGame& game, const Position& position, const Step& row, const Counting& counting) {
    Terms terms = terms_of(game.record, game.info(), game.line(), row);
    terms.rules = counting.rules.value_or(terms.rules);
    terms.komi = counting.komi.value_or(terms.komi);
    if (counting.ignores_marks) terms.marks = {};
    if (game.chosen_dead && game.line() == 0 && row.node == game.last_step().node)
        terms.dead = chosen_dead_in(game, position);
    if (counting.dead) {
        PointSet& dead = terms.dead.emplace();
        for (const TypedPoint& stone : *counting.dead) dead.insert(require_stone(stone, position, "dead"));
    }
    return terms;
}

Score count_game(CurrentGame& game, const PositionAtMove& at, const Counting& counting) {
    const Score score = count_position(at.position, terms_for(game, at.position, at.step, counting));
    if (!counting.komi) warn_if_komi_is_unreadable(game.info(), game.findings);
    if (!counting.rules && score.is_settled) warn_if_rules_are_unknown(game.info(), game.findings);
    return score;
}

Color side_to_evaluate(CurrentGame& game, std::uint32_t move, const Terms& terms) {
    const std::span<const Step> steps = game.sequence().steps;
    if (move + 1 < steps.size()) return steps[move + 1].move.color;
    const Color side = side_to_move(game.record, game.line(), move);
    if (side != Color::none) return side;
    return terms.handicap > 1 ? Color::white : Color::black;
}

double estimate_lead(CurrentGame& game, const PositionAtMove& at, const Score& score) {
    if (score.estimated_lead) return *score.estimated_lead;
    const double lead =
        score.is_settled && score.dead_from != DeadFrom::given
            ? score.black_lead()
            : network::estimate_lead(at.position, side_to_evaluate(game, at.move, score.terms), score.terms);
    return (std::round(10 * lead) / 10) + 0.0;
}

Score count_for_picture(CurrentGame& game, const PositionAtMove& at, const Counting& counting) {
    Score score = count_game(game, at, counting);
    if (!score.is_settled) score.estimated_lead = estimate_lead(game, at, score);
    return score;
}

}  // namespace sgftally
