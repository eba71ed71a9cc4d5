#include "commands/evaluating.hpp"

#include "commands/command.hpp"
#include "network/built_in.hpp"
#include "read/side_to_move.hpp"

namespace sgftally {
namespace {

/// The rows of the main line, and the position after each.
struct MainLine {
    std::vector<Step> steps;
    std::vector<network::GameRow> rows;

    MainLine(const Game& game, const Kernel* kernel) {
        const auto on_turn = [&](const Turn& turn) {
            steps.push_back(turn.step);
            rows.push_back({turn.step.move, turn.board.position()});
        };
        Replayer({.kernel = kernel}).replay(game, {.on_turn = on_turn});
    }
};

network::TurnedGame turned_line(CurrentGame& game, const MainLine& line, const Request& request) {
    const Terms terms = terms_of_analysis(game, request.options.counting);
    Color last_to_move = side_to_move(game.record, 0, game.record.lines.front().moves);
    if (last_to_move == Color::none) last_to_move = terms.handicap > 1 ? Color::white : Color::black;
    return {line.rows, last_to_move, terms};
}

std::vector<Analysis> analyze_line(CurrentGame& game, const MainLine& line, const Request& request, Sink& sink) {
    const network::ReviewOptions options{
        .visits = request.options.engine.visits,
        .for_each = std::bind_front(request.environment.share_work, request.options.jobs),
        .on_progress = [&](std::size_t added, std::size_t done) {
            sink.pace.positions_asked += added;
            sink.pace.positions_done += done;
        }};
    return analyses_of(network::review_game(turned_line(game, line, request), options));
}

}  // namespace

void require_network() {
    if (!network::is_built_in()) throw UsageError(say("no-network", "{}", EnglishOnly{network::kHowToGetIt}));
}

void prepare_evaluating(Request& request) {
    const Options& options = request.options;
    if ((request.command->options & takes::kEvaluate) == 0) return;
    if (options.engine.visits && !options.evaluate) throw UsageError("--visits needs --evaluate");
    if (!options.evaluate) return;
    require_network();
    request.needs |= needs::kProperties | needs::kSearch;
}

Terms terms_of_analysis(CurrentGame& game, const Counting& counting) {
    GameInfo info;
    info.reset(game.record);
    if (!counting.komi) warn_if_komi_is_unreadable(info, game.findings);
    if (!counting.rules) warn_if_rules_are_unknown(info, game.findings);
    return {counting.rules.value_or(info.counting_rules()), counting.komi.value_or(info.komi().value_or(0)),
            info.handicap()};
}

network::TurnedGame game_to_review(CurrentGame& game, const Request& request) {
    return turned_line(game, MainLine(game, request.replay.kernel), request);
}

std::vector<Analysis> analyses_of(std::vector<network::Judgement> judgements) {
    std::vector<Analysis> analyses;
    analyses.reserve(judgements.size());
    for (network::Judgement& judgement : judgements) {
        analyses.push_back({as_percent(100 * judgement.winrate).value_or(0), as_points(judgement.lead).value_or(0),
                            judgement.to_move, std::move(judgement.best_line)});
    }
    return analyses;
}

std::vector<Analysis> analyze_with_network(CurrentGame& game, const Request& request, Sink& sink) {
    return analyze_line(game, MainLine(game, request.replay.kernel), request, sink);
}

Work work_for(const Request& request, Sink& sink) {
    Work work = request.command->work(request, sink);
    if (!request.options.evaluate) return work;
    work.evaluate = [&request, &sink](CurrentGame& game, Evaluations& evaluations) {
        const MainLine line(game, request.replay.kernel);
        evaluations.adopt(line.steps, analyze_line(game, line, request, sink));
    };
    return work;
}

}  // namespace sgftally
