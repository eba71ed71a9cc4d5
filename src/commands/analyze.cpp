#include "commands/command.hpp"
#include "write/sgf_writer.hpp"

#include <fmt/ranges.h>

namespace sgftally::commands::analyze {

/// A move that loses this many points gets the engine's line as a variation.
constexpr double kMistake = 2;

std::string move_json(Move move) {
    return fmt::format(R"(["{}","{}"])", color_letter(move.color),
                       move.places_stone() ? fmt::format("({},{})", move.point.col, move.point.row) : "pass");
}

/// The fields of KataGo's query for all the positions of the main line. Throws `Error` if it could not take the game.
std::string query_for(CurrentGame& game, std::uint64_t visits) {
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
    const Terms terms = terms_of(record, game.info(), 0, 0);
    if (std::round(2 * terms.komi) != 2 * terms.komi || std::abs(terms.komi) > 150)
        throw refuse(fmt::format("its komi is {}, and must be a whole or half number up to 150", terms.komi));

    const Position start = position_at_move(game, {{{0, 0}}}).position;
    std::vector<std::string> stones;
    start.all_stones().for_each([&](Point point) { stones.push_back(move_json({point, start.at(point)})); });
    const Color first = side_to_move(record, 0, 0);
    constexpr std::array kRules{"japanese", "chinese", "aga", "tromp-taylor"};
    return fmt::format(R"("boardXSize":{},"boardYSize":{},"rules":"{}","komi":{},"maxVisits":{},"initialPlayer":"{}",)"
                       R"("initialStones":[{}],"moves":[{}],"analyzeTurns":[{}])",
                       record.size.width, record.size.height, kRules[static_cast<std::size_t>(terms.rules)], terms.komi,
                       visits, first == Color::white || (first == Color::none && terms.handicap > 0) ? 'W' : 'B',
                       fmt::join(stones, ","), fmt::join(moves, ","),
                       fmt::join(std::views::iota(std::size_t{0}, steps.size()), ","));
}

/// Takes out the lines that an earlier run has proposed, unless somebody has added to them.
void drop_proposals(Record& record) {
    std::vector<bool> has_branch(record.lines.size());
    for (const Line& line : std::span(record.lines).subspan(1)) has_branch[line.parent] = true;
    std::vector<Line> kept{record.lines.front()};
    for (std::size_t number = 1; number < record.lines.size(); ++number) {
        const Line& line = record.lines[number];
        std::uint32_t marked = 0;
        bool has_more = has_branch[number] || !of_nodes(record.setup, line.begin, line.end).empty();
        for (const Property& property : of_nodes(record.properties, line.begin, line.end)) {
            marked += record.name(property) == kProposalProperty ? 1U : 0U;
            has_more =
                has_more || !(record.name(property) == kProposalProperty || is_one_of(record.name(property), "B W"));
        }
        if (has_more || marked < line.end - line.begin) kept.push_back(line);
    }
    record.lines = std::move(kept);
}

void add_proposal(Record& record, std::uint32_t fork, const Analysis& analysis) {
    const auto begin = static_cast<std::uint32_t>(record.nodes.size());
    for (Color color = analysis.to_move; const std::string& name : analysis.best_line) {
        const std::optional<Point> point = parse_engine_move(name, record.size);
        if (!point) break;
        record.add_property(static_cast<std::uint32_t>(record.nodes.size()), kProposalProperty, "");
        record.nodes.push_back({.move = {*point, std::exchange(color, opponent(color))}});
    }
    record.lines.push_back({.begin = begin,
                            .end = static_cast<std::uint32_t>(record.nodes.size()),
                            .fork = fork,
                            .from_empty_board = false});
}

/// The record with an analysis for each row of its main line in place of the earlier one. It serves only to be written.
Record with_analyses(Record record, std::span<const Step> steps, std::span<const Analysis> analyses) {
    drop_proposals(record);
    std::erase_if(record.properties, [&](const Property& property) {
        const std::string_view name = record.name(property);
        return property.node < record.lines.front().end &&
               (is_one_of(name, "SBKV SBKS OGSC") || name == kBestPointProperty);
    });
    for (std::size_t row = 0; row < steps.size(); ++row) {
        const auto& [node, move, faults, liberties, captured, lost] = steps[row];
        if (row == 0 && record.nodes[node].move.exists()) continue;
        record.add_property(node, "SBKV", fmt::to_string(analyses[row].winrate));
        record.add_property(node, "SBKS", fmt::to_string(analyses[row].lead));
        if (row == 0) continue;
        const Analysis& before = analyses[row - 1];
        const std::optional<Point> best =
            parse_engine_move(before.best_line.empty() ? "" : before.best_line.front(), record.size);
        if (!best || before.to_move != move.color) continue;
        record.add_property(node, kBestPointProperty, sgf_point(*best));
        const double points_lost = rounded((before.lead - analyses[row].lead) * (move.color == Color::black ? 1 : -1));
        if (points_lost >= kMistake && best != move.point && node > 0 && record.setup_of(node).empty())
            add_proposal(record, node - 1, before);
    }
    std::ranges::stable_sort(record.properties, {}, &Property::node);
    for (Node& node : record.nodes) node.flags &= static_cast<std::uint8_t>(~Node::forks);
    for (const Line& line : std::span(record.lines).subspan(1)) record.nodes[line.fork].flags |= Node::forks;
    return record;
}

void prepare(Request& request) {
    Options& options = request.options;
    if (!options.engine.model) throw UsageError("analyze needs --model FILE, which is one of KataGo's networks");
    if (options.resume && !options.output_dir) throw UsageError("--resume needs --output-dir");
    if (options.resume && options.name && !contains(*options.name, "{signature}"))
        throw UsageError("--resume could take one game's file for another's; put {{signature}} into --name");
    prepare_games(request, chosen_format(request, "sgf").value_or("sgf"));
    request.needs |= needs::kProperties | needs::kSearch;
    // A thread waits for its game, so the engine has the next games at hand only if there are several.
    options.jobs = std::max(options.jobs.value_or(0), 4U);
}

Work work(const Request& request, Sink& sink) {
    const std::shared_ptr<Engine> engine = request.environment.make_engine(request.options.engine, sink);
    return {[&request, &sink, engine](CurrentGame& game, Output& out) {
        if (request.options.resume && sink.has_output(request.name ? request.name->name_of(game) : game.file))
            return true;
        try {
            const std::vector<Analysis> analyses =
                engine->analyze(query_for(game, request.options.engine.visits), game.moves() + 1);
            const SgfStyle style{is_one_of(game.format, "gib ngf ugf"), request.environment.to_terminal};
            write_sgf(with_analyses(game.record, game.sequence().steps, analyses), std::nullopt, style, out);
            warn_if_garbled(game, game.record.text);
        } catch (const EngineFailure&) {
            // It ends the run, but only once the games before this one have been written.
            out.in_order([failure = std::current_exception()] { std::rethrow_exception(failure); });
        }
        return true;
    }};
}

extern const Command kCommand{
    .name = "analyze",
    .arguments = "[INPUT]... --model FILE",
    .summary = "the games as SGF, with KataGo's evaluation of each move",
    .description =
        "Has KataGo evaluate each position of the main line, and writes the whole games with its win rate, its lead "
        "and its best move. A move that lost two points or more gets the engine's line as a variation.",
    .examples = {{{"sgftally analyze game.sgf --model net.bin.gz -o reviewed.sgf", "one game"},
                  {"sgftally analyze games/ --model net.bin.gz --output-dir reviewed --resume", "those not done yet"},
                  {"sgftally analyze game.sgf --model net.bin.gz --visits 1000 --config my.cfg", "deeper"}}},
    .options = takes::kFilters | takes::kOfAnalyze,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::analyze
