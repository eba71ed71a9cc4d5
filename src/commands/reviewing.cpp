#include "commands/reviewing.hpp"

#include "go/handicap.hpp"

namespace sgftally {
namespace {

/// A gain counts as nothing, and so does whatever follows the engine's own choice.
std::optional<double> loss_by(CurrentGame& game, const Step& step) {
    const Evaluation evaluation = game.evaluation(step);
    if (!evaluation.points_lost) return std::nullopt;
    return evaluation.best_point == step.move.point ? 0 : std::max(*evaluation.points_lost, 0.0);
}

std::optional<std::uint32_t> deciding_move_of(CurrentGame& game, Color loser) {
    const std::span<const Step> steps = game.sequence().steps;
    for (auto move = static_cast<std::uint32_t>(steps.size() - 1); move > 0; --move) {
        const std::optional<double> before = game.evaluation(steps[move - 1]).black_lead;
        if (!before || (loser == Color::black ? *before < 0 : *before > 0)) continue;
        const bool is_own_mistake = steps[move].move.color == loser && loss_by(game, steps[move]) >= kLeastMistake;
        return is_own_mistake ? std::optional(move) : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

void prepare_reviewing(Request& request) {
    request.options.evaluate = true;
    request.needs |= needs::kProperties | needs::kSearch;
}

bool is_wanted_side(const CurrentGame& game, Color color) {
    return game.player_color == Color::none || game.player_color == color;
}

std::vector<Mistake> mistakes_in(CurrentGame& game, const Kernel* kernel) {
    const std::span<const Step> steps = game.sequence().steps;
    game.evaluations();  // it may replay the game, which must not happen in the midst of the replay below
    network::Scene scene(terms_of(game.record, game.info(), 0, {}));
    std::vector<Mistake> mistakes;
    const auto on_turn = [&](const Turn& turn) {
        const Step& step = steps[turn.move];
        if (turn.move > 0 && is_wanted_side(game, step.move.color)) {
            const double loss = loss_by(game, step).value_or(0);
            if (loss >= kLeastMistake)
                mistakes.push_back({scene, turn.move, step.move, game.evaluation(step).best_point, loss});
        }
        scene.add({step.move, turn.board.position()});
    };
    Replayer({.kernel = kernel}).replay(game, {.on_turn = on_turn});
    return mistakes;
}

SideReview review_side(CurrentGame& game, Color color) {
    const std::span<const Step> steps = game.sequence().steps;
    const std::optional<std::uint32_t> last_handicap_node = last_handicap_move(game.record);
    SideReview review;
    double largest = 0;
    for (std::uint32_t move = 1; move < steps.size(); ++move) {
        if (steps[move].move.color != color || steps[move].node <= last_handicap_node) continue;
        const std::optional<double> figure = loss_by(game, steps[move]);
        const double loss = figure.value_or(0);
        review.losses[phase_of(move, game.record.size)] += {1, figure ? 1U : 0U, loss};
        if (loss >= kLeastMistake) ++review.mistakes;
        if (loss > largest) review.worst_move = move;
        largest = std::max(largest, loss);
    }
    if (winner_of(game) == opponent(color)) review.deciding_move = deciding_move_of(game, color);
    return review;
}

Color winner_of(CurrentGame& game) {
    const std::string_view letter = game.info().winner();
    if (letter == "B") return Color::black;
    return letter == "W" ? Color::white : Color::none;
}

}  // namespace sgftally
