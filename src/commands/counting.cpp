#include "commands/counting.hpp"

namespace sgftally {

Terms terms_for(CurrentGame& game, const Position& position, const Step& row, const Counting& counting) {
    Terms terms = terms_of(game.record, game.info(), game.line(), row);
    terms.rules = counting.rules.value_or(terms.rules);
    terms.komi = counting.komi.value_or(terms.komi);
    if (counting.ignores_marks) terms.marks = {};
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

}  // namespace sgftally
