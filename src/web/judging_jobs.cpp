// The jobs that take long, and so are given to the workers that have no collection. Each gets one game, as text.
#include "commands/reviewing.hpp"
#include "network/ownership.hpp"
#include "problems/local_reading.hpp"
#include "problems/problems.hpp"
#include "problems/ruling.hpp"
#include "web/jobs.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally::web {
namespace {

/// The mistake at the request's move. The page knows that there is one, unless its figures have changed since.
std::optional<Mistake> mistake_at(CurrentGame& game, const Request& request) {
    for (Mistake& mistake : mistakes_in(game, request.replay.kernel)) {
        if (mistake.number == request.replay.scope.moves.first) return std::move(mistake);
    }
    return std::nullopt;
}

std::string sgf_of(const Problem& problem, FightSolver& solver) {
    return problem_as_sgf(problem, view_of(problem, solver), fmt::format("After move {}", problem.move));
}

/// The position of the request, and then these moves.
network::Scene scene_after(CurrentGame& game, const Request& request, std::span<const Move> moves) {
    network::Scene scene(terms_of(game.record, game.info(), game.line(), {}));
    ReplayOptions up_to_there = request.replay;
    up_to_there.scope.moves.first = 0;
    Replayer(up_to_there).replay(game, {.on_turn = [&](const Turn& turn) {
                                     scene.add({turn.step.move, turn.board.position()});
                                 }});
    for (const Move move : moves) {
        Board board(scene.position());
        Step step{.move = move};
        board.play(step);
        scene.add({move, board.position()});
    }
    return scene;
}

}  // namespace

Work count_at_end(const JobInput& input) {
    return json_work([input](CurrentGame& game) {
        const PositionAtMove at = position_at_move(game, input.request.replay);
        return score_json(game, at.position, at.step);
    });
}

Work find_kind(const JobInput& input) {
    return json_work([input](CurrentGame& game) {
        const std::optional<Mistake> mistake = mistake_at(game, input.request);
        const std::optional<Mistake::Kind> kind = mistake ? mistake->kind() : std::nullopt;
        return Json(kind ? Mistake::kKindNames[static_cast<std::size_t>(*kind)] : "");
    });
}

Work set_mistake(const JobInput& input) {
    return json_work([input](CurrentGame& game) {
        std::vector<Mistake> mistakes = mistakes_in(game, input.request.replay.kernel);
        drop_repeated_misses(mistakes);
        const auto mistake = std::ranges::find(mistakes, input.request.replay.scope.moves.first, &Mistake::number);
        const std::optional<Problem> problem = mistake == mistakes.end() ? std::nullopt : mistake->problem();
        FightSolver solver;
        return Json(problem ? sgf_of(*problem, solver) : "");
    });
}

Work set_fights(const JobInput& input) {
    return json_work([input](CurrentGame& game) {
        const ProblemOptions options{.replay = {.kernel = input.request.replay.kernel},
                                     .terms = terms_of(game.record, game.info(), 0, {})};
        FightSolver solver;
        Json fights = Json::array();
        for (const Problem& problem : find_problems(game, options, solver)) {
            Json& fight = fights.emplace_back(chance_json(problem));
            fight["wasMissed"] = problem.solved() == false;
            fight["sgf"] = sgf_of(problem, solver);
        }
        return fights;
    });
}

Work find_owners(const JobInput& input) {
    return json_work([input](CurrentGame& game) {
        const Position position = scene_after(game, input.request, input.moves).position();
        const Terms terms = terms_of(game.record, game.info(), game.line(), {});
        return Json(network::estimate_ownership(position, input.to_move, terms).of_points);
    });
}

Work judge_own_move(const JobInput& input) {
    return json_work([input](CurrentGame& game) {
        const network::Scene before = scene_after(game, input.request, input.moves.first(input.moves.size() - 1));
        const auto [points_lost, black_lead, best, reply] = opinion_of(before, input.moves.back());
        return Json{{"lost", points_lost},
                    {"isMistake", points_lost >= kLeastMistake},
                    {"lead", black_lead},
                    {"best", sgf_point(best)},
                    {"reply", sgf_point(reply)}};
    });
}

Work rule_on_try(const JobInput& input) {
    return json_work([input](CurrentGame& game) {
        const Ruling ruling = rule_on(game, input.moves);
        Json json{{"isRight", ruling.is_right},
                  {"isKo", ruling.is_ko},
                  {"isFinished", ruling.is_finished},
                  {"basis", Ruling::kBasisNames[static_cast<std::size_t>(ruling.basis)]}};
        if (ruling.reply) json["reply"] = sgf_point(*ruling.reply);
        if (ruling.points_lost) json["lost"] = *ruling.points_lost;
        return json;
    });
}

}  // namespace sgftally::web
