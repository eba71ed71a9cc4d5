#include "commands/evaluating.hpp"
#include "commands/output_format.hpp"
#include "network/built_in.hpp"
#include "read/side_to_move.hpp"
#include "text/wording.hpp"
#include "write/analyzed_game.hpp"

#include <fmt/ranges.h>

namespace sgftally::commands::analyze {

/// KataGo before 1.17 refuses more.
constexpr int kMostKomi = 150;
/// A thread waits for its game, so the engine has the next games at hand only if there are several threads.
constexpr unsigned kFewestThreads = 4;
constexpr std::uint64_t kUsualVisits = 100;

std::string move_json(Move move) {
    return fmt::format(R"(["{}","{}"])", color_letter(move.color),
                       move.places_stone() ? fmt::format("({},{})", move.point.col, move.point.row) : "pass");
}

/// The fields of KataGo's query for all the positions of the main line. Throws `Error` if it could not take the game.
std::string query_for(CurrentGame& game, const Options& options) {
    const Record& record = game.record;
    const std::span<const Step> steps = game.sequence().steps;
    const auto refuse = [](const std::string& cause) {
        return Error(code::kNotAnalyzed, "KataGo cannot take this game: " + cause);
    };
    std::vector<std::string> moves;
    for (const Step& step : steps.subspan(1)) {
        const bool is_allowed = step.faults == Step::suicide && record.allows_suicide && step.lost > 1;
        if (step.faults != 0 && !is_allowed) throw refuse(fmt::format("move {} is illegal", moves.size() + 1));
        moves.push_back(move_json(step.move));
    }
    if (steps.size() > 1 && !of_nodes(record.setup, steps[1].node + 1, steps.back().node + 1).empty())
        throw refuse("it sets stones up after the first move");
    const Position start = position_at_move(game, {{{0, 0}}}).position;
    const Terms terms = terms_of_analysis(game, options.counting);
    if (std::round(2 * terms.komi) != 2 * terms.komi || std::abs(terms.komi) > kMostKomi)
        throw refuse(fmt::format("its komi is {}, and must be a whole or half number up to {}", terms.komi, kMostKomi));

    std::vector<std::string> stones;
    start.all_stones().for_each([&](Point point) { stones.push_back(move_json({point, start.at(point)})); });
    const Color first = steps.size() > 1 ? steps[1].move.color : side_to_move(record, 0, 0);
    constexpr std::array kRules{"japanese", "chinese", "aga", "tromp-taylor"};
    return fmt::format(R"("boardXSize":{},"boardYSize":{},"rules":"{}","komi":{},"maxVisits":{},"initialPlayer":"{}",)"
                       R"("initialStones":[{}],"moves":[{}],"analyzeTurns":[{}])",
                       record.size.width, record.size.height, kRules[static_cast<std::size_t>(terms.rules)], terms.komi,
                       options.engine.visits.value_or(kUsualVisits),
                       first == Color::white || (first == Color::none && terms.handicap > 0) ? 'W' : 'B',
                       fmt::join(stones, ","), fmt::join(moves, ","),
                       fmt::join(std::views::iota(std::size_t{0}, steps.size()), ","));
}

std::vector<Analysis> analyze_with_katago(CurrentGame& game, const Options& options, Engine& katago) {
    auto [analyses, warnings] = katago.analyze(query_for(game, options), game.record.size, game.moves() + 1);
    for (const std::string& warning : warnings) game.findings.add(code::kEngineWarning, {}, "KataGo warns: " + warning);
    return std::move(analyses);
}

std::string name_of_engine(const EngineOptions& engine) {
    const auto with_visits = [](std::string_view name, std::uint64_t visits) {
        return fmt::format("{}, {}", name, counted(visits, "visit"));
    };
    if (engine.model) {
        const std::string file = decode_unlabelled(engine.model->substr(engine.model->find_last_of("/\\") + 1));
        return with_visits("KataGo, " + file, engine.visits.value_or(kUsualVisits));
    }
    const std::string name = fmt::format("sgftally, {}", network::kName);
    return engine.visits ? with_visits(name, *engine.visits) : name;
}

void prepare(Request& request) {
    Options& options = request.options;
    EngineOptions& engine = options.engine;
    if (options.resume && !options.output_dir) throw UsageError("--resume needs --output-dir");
    prepare_games(request, chosen_format(request, "sgf").value_or("sgf"));
    request.needs |= needs::kProperties | needs::kSearch;
    if (!engine.model) {
        if (engine.config || engine.program != EngineOptions().program)
            throw UsageError("--katago and --config need --model FILE, which is one of KataGo's networks");
        return require_network();
    }
    if (engine.visits == 1) throw UsageError("KataGo names no best move with --visits 1; it takes a number from 2");
    engine.is_quiet = options.quiet;
    options.jobs = std::max(options.jobs.value_or(0), kFewestThreads);
}

Work work(const Request& request, Sink& sink) {
    const Options& options = request.options;
    const std::shared_ptr<Engine> katago =
        options.engine.model ? request.environment.make_engine(options.engine, sink) : nullptr;
    return {[&, katago](CurrentGame& game, Output& out) {
        try {
            const std::vector<Analysis> analyses =
                katago ? analyze_with_katago(game, options, *katago) : analyze_with_network(game, request, sink);
            warn_if_garbled(game, game.record.text);
            const SgfStyle style{is_one_of(game.format, "gib ngf ugf"), request.environment.to_terminal};
            append(out.bytes(), analyzed_sgf(game.record, analyses, name_of_engine(options.engine), style));
        } catch (const EngineFailure&) {
            // It ends the run, but only once the games before this one have been written.
            out.in_order([failure = std::current_exception()] { std::rethrow_exception(failure); });
        }
        return true;
    }};
}

extern const Command kCommand{
    .name = "analyze",
    .summary = "the games as SGF, with an evaluation of each move",
    .description =
        "Has the built-in network, or KataGo, evaluate each position of the main line, and writes the whole games with "
        "its win rate, its lead and its best move. A move that lost two points or more gets the engine's line as a "
        "variation.",
    .examples = {{{"sgftally analyze game.sgf -o reviewed.sgf", "one game, with nothing to install"},
                  {"sgftally analyze games/ --output-dir reviewed --resume", "those not done yet"},
                  {"sgftally analyze game.sgf --model net.bin.gz --visits 1000", "deeper, with KataGo"}}},
    .options = takes::kFilters | takes::kTerms | takes::kVisits | takes::kOfAnalyze,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::analyze
