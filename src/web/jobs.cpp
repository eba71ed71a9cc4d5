#include "web/jobs.hpp"

#include "commands/continuations.hpp"
#include "commands/evaluating.hpp"
#include "commands/find.hpp"
#include "commands/reviewing.hpp"
#include "read/sgf_values.hpp"

#include <emscripten/val.h>

namespace sgftally::web {
namespace {

constexpr std::string_view kPassLetters = "--";

void append_line(Output& out, std::string_view line) {
    append(out.bytes(), line);
    append(out.bytes(), "\n");
}

/// The name under which the page keeps what belongs to a game, whatever file it came in. It must never change.
std::string id_of(CurrentGame& game) {
    // FNV-1a, over whole numbers.
    constexpr std::uint64_t kOffset = 0xcbf29ce484222325;
    constexpr std::uint64_t kPrime = 0x100000001b3;
    std::uint64_t hash = kOffset;
    const auto add = [&](auto... numbers) { ((hash = (hash ^ static_cast<std::uint64_t>(numbers)) * kPrime), ...); };
    const auto add_text = [&](std::string_view text) {
        for (const char letter : text) add(static_cast<unsigned char>(letter));
        add(text.size());
    };
    const Record& record = game.record;
    add(record.size.width, record.size.height);
    for (const Node& node : record.nodes) add(node.move.color, node.move.point.row, node.move.point.col);
    for (const Line& line : record.lines) add(line.begin, line.fork);
    for (const auto& [node, region, color] : record.setup)
        add(node, color, region.top_left.row, region.top_left.col, region.bottom_right.row, region.bottom_right.col);
    GameInfo& info = game.info();
    for (const Color color : kColors) add_text(info.player(color));
    add_text(fmt::to_string(info.komi().value_or(0)));
    add(info.counting_rules());
    return fmt::format("{:016x}", hash);
}

/// Writes each game's entry in the list, and warns of what is wrong in any of its lines.
Work list_games(const JobInput& input) {
    return {[replayer = Replayer({{.variation = Scope::kAllVariations}, input.request.replay.kernel}),
             main_line = std::vector<Step>()](CurrentGame& game, Output& out) mutable {
        const auto keep_main_line = [&](const Sequence& sequence) {
            if (sequence.line == 0) main_line.assign(sequence.steps.begin(), sequence.steps.end());
        };
        replayer.replay(game, {.on_line = keep_main_line});
        warn_if_garbled(game, game.record.text);
        append_line(out, fmt::format(R"({{"id":"{}",{})", id_of(game), list_entry(game, main_line).substr(1)));
        return true;
    }};
}

/// Writes the place of each game that the selection keeps.
Work choose_games(const JobInput& /*input*/) {
    return {[](CurrentGame& /*game*/, Output& out) {
        append_line(out, fmt::to_string(collection().current()));
        return true;
    }};
}

/// Writes what a report holds of a game, but for what needs the network: its entry, its frames, and what only
/// the app uses.
Work view_game(const JobInput& input) {
    return {[&request = input.request](CurrentGame& game, Output& out) {
        constexpr std::array kRules{"Japanese", "Chinese", "AGA", "Tromp-Taylor"};
        warn_if_garbled(game, game.record.text);
        const Terms terms = terms_of_analysis(game, {});
        const auto [entry, data] =
            report_game(game, game.evaluations(),
                        {.kernel = request.replay.kernel, .sum = request.options.coords, .is_quick = true});
        append_line(out, entry);
        append_line(out, data);
        const std::string terms_sgf = fmt::format("KM[{}]RU[{}]", terms.komi + terms.handicap_points(),
                                                  kRules[static_cast<std::size_t>(terms.rules)]);
        append_line(out, Json{{"id", id_of(game)}, {"terms", terms_sgf}}.dump());
        return true;
    }};
}

/// Does what `find` and `continuations` do, in one pass. It writes each hit, and then all the next moves.
Work search_games(const JobInput& input) {
    const auto sums = std::make_shared<ContinuationSums>();
    const auto add_hits = [sums](const GameRows& rows, RowNumbers kept, Output& out) {
        for (const std::uint32_t row : kept) {
            const Hit& hit = static_cast<const commands::find::HitRows&>(rows).hits[row];
            sums->add(hit, rows.game.info().winner());
            fmt::format_to(fmt::appender(out.bytes()), "[{},{},\"{}{}\"]\n", collection().current(), hit.move,
                           sgf_point(hit.region.top_left), sgf_point(hit.region.bottom_right));
        }
    };
    const auto on_end = [sums, &sink = input.sink](const Counts& /*counts*/) {
        Json moves = Json::array();
        for (const auto& [move, label, hits, at_once, wins, losses] : sums->ranked()) {
            moves.push_back({{"color", color_letter(move.color)},
                             {"point", sgf_point(move.point)},
                             {"hits", hits},
                             {"atOnce", at_once},
                             {"wins", wins},
                             {"losses", losses}});
        }
        sink.write(moves.dump() + '\n');
    };
    return {.on_game = on_kept_rows(input.request, commands::find::source(input.request), add_hits), .on_end = on_end};
}

Json summary_json(CurrentGame& game, const Kernel* kernel) {
    // The network has been trained on boards up to 19x19, and a review of a longer record would take many minutes.
    constexpr int kMostLines = 25;
    constexpr std::uint32_t kLeastMoves = 10;
    constexpr std::uint32_t kMostMoves = 1000;
    const Size size = game.record.size;
    const bool has_answer = game.moves() > 0 && is_problem(game, kernel);
    const bool is_game = !has_answer && std::max(size.width, size.height) <= kMostLines &&
                         game.moves() >= kLeastMoves && game.moves() <= kMostMoves;
    Json json{{"game", collection().current()},
              {"winner", color_letter(winner_of(game))},
              {"isGame", is_game},
              {"isProblem", has_answer}};
    if (!game.evaluations().are_adopted() && !game.evaluations().has_lead()) return json;
    for (const Color color : kColors) {
        const SideReview review = review_side(game, color);
        if (review.deciding_move) json["decidingMove"] = *review.deciding_move;
        Json& phases = json["losses"][std::string(color_letter(color))];
        for (const Losses& losses : review.losses.of_phase)
            phases.push_back({{"moves", losses.moves_with_figure}, {"points", losses.points}});
    }
    json["mistakes"] = Json::array();
    for (const Mistake& mistake : mistakes_in(game, kernel)) {
        json["mistakes"].push_back({{"move", mistake.number},
                                    {"color", color_letter(mistake.move.color)},
                                    {"point", game.point_name(mistake.move.point)},
                                    {"best", mistake.best_point ? game.point_name(*mistake.best_point) : ""},
                                    {"lost", mistake.points_lost},
                                    {"phase", static_cast<int>(mistake.phase())}});
    }
    return json;
}

/// Writes what `review` and `mistakes` make of the figures that each game has, without asking the network.
Work sum_up(const JobInput& input) {
    return json_work([input](CurrentGame& game) { return summary_json(game, input.request.replay.kernel); });
}

Work write_evaluations(const JobInput& /*input*/) {
    return json_work([](CurrentGame& game) { return evaluations_json(game.evaluations(), game.sequence().steps); });
}

constexpr std::array kOwnJobs{
    JobKind{"list", "summary", list_games},
    JobKind{"choose", "summary", choose_games},
    JobKind{"view", "show", view_game},
    JobKind{"search", "continuations", search_games},
    JobKind{"sum-up", "show", sum_up},
    JobKind{"evaluations", "show", write_evaluations},
    JobKind{"count", "score", count_at_end},
    JobKind{"kind", "score", find_kind},
    JobKind{"set-mistake", "score", set_mistake},
    JobKind{"set-fights", "score", set_fights},
    JobKind{"owners", "score", find_owners},
    JobKind{"opinion", "score", judge_own_move},
    JobKind{"rule", "score", rule_on_try},
};

}  // namespace

Collection& collection() {
    static Collection games(static_cast<std::size_t>(emscripten::val::module_property("mostBytes").as<double>()));
    return games;
}

JobKind job_named(std::string_view name) {
    for (const JobKind& job : kOwnJobs) {
        if (job.name == name) return job;
    }
    const Command* const command = find_command(name);
    if (command == nullptr) throw UsageError("there is no command {}", name);
    return {command->name, command->name, [](const JobInput& input) { return work_for(input.request, input.sink); }};
}

Work json_work(std::function<Json(CurrentGame&)> make) {
    return {[make = std::move(make)](CurrentGame& game, Output& out) {
        const Json value = make(game);
        if (!value.is_null()) append_line(out, value.dump());
        return true;
    }};
}

Json review_json(std::span<const Analysis> analyses) {
    Json rows = Json::array();
    for (const auto& [winrate, lead, to_move, best_line] : analyses) {
        std::string letters;
        for (const Point point : best_line) letters += point == kPass ? std::string(kPassLetters) : sgf_point(point);
        rows.push_back(best_line.empty() ? Json() : Json::array({winrate, lead, color_letter(to_move), letters}));
    }
    return rows;
}

std::vector<Analysis> review_from(const Json& rows) {
    std::vector<Analysis> analyses;
    for (const Json& row : rows) {
        analyses.push_back({row.at(0), row.at(1), row.at(2) == "B" ? Color::black : Color::white,
                            points_in(row.at(3).get<std::string>())});
    }
    return analyses;
}

std::vector<Point> points_in(std::string_view letters) {
    std::vector<Point> points;
    for (std::size_t at = 0; at + 1 < letters.size(); at += 2)
        points.push_back(parse_move(letters.substr(at, 2), {kMaxLines, kMaxLines}).value_or(kPass));
    return points;
}

}  // namespace sgftally::web
