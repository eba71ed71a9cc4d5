#include "commands/problem_writer.hpp"
#include "commands/reviewing.hpp"

namespace sgftally::commands::mistakes {

/// One mistake. Its kind and its problem cost a search each, and so are worked out only if they are asked for.
struct MistakeRow : GameRows {
    const Mistake& mistake;
    mutable std::optional<std::optional<Mistake::Kind>> known_kind{};
    mutable std::optional<std::optional<Problem>> known_problem{};

    [[nodiscard]] Word kind() const {
        static const Dictionary words(Mistake::kKindNames);
        if (!known_kind) known_kind.emplace(mistake.kind());
        return only_if(known_kind->has_value(), word_for(known_kind->value_or(Mistake::Kind::local), words));
    }

    [[nodiscard]] const std::optional<Problem>& problem() const {
        if (!known_problem) known_problem.emplace(mistake.problem());
        return *known_problem;
    }

    [[nodiscard]] Count of_problem(const std::function<std::size_t(const Problem&)>& figure) const {
        const std::optional<Problem>& found = problem();
        return count_if(found.has_value(), found ? figure(*found) : 0);
    }
};

using namespace needs;
using Mistakes = const MistakeRow&;

const Dictionary kPhases(kPhaseNames);

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the move's number",
             [](Mistakes m) { return count(m.mistake.number); }),
    column("color", kNothing, "who played it: B or W",
             [](Mistakes m) { return color_word(m.mistake.move.color); }),
    column("point", kNothing, "where it was played",
             [](Mistakes m) { return m.game.point(m.mistake.move.point); }),
    column("best_point", kNothing, "what the engine would have played",
             [](Mistakes m) { return only_if(m.mistake.best_point.has_value(), m.game.point(m.mistake.best_point.value_or(kPass))); }),
    column("points_lost", kNothing, "what the move lost, by the engine's estimate",
             [](Mistakes m) { return Decimal(m.mistake.points_lost); }),
    column("kind", kNothing, "lost-stones, missed-kill, local, ignored, followed or direction",
             [](Mistakes m) { return m.kind(); }),
    column("phase", kNothing, "opening, middle or endgame",
             [](Mistakes m) { return word_for(m.mistake.phase(), kPhases); }),
    column("answers", kNothing, "how many answers it has as a problem; empty if it makes none",
             [](Mistakes m) { return m.of_problem([](const Problem& p) { return p.right.size(); }); }).only_by_name(),
    column("difficulty", kNothing, "1, 2 or 3: the higher, the less often players find the answer",
             [](Mistakes m) { return m.of_problem([](const Problem& p) { return static_cast<std::size_t>(p.difficulty()); }); }).only_by_name(),
    column("own", kPlayer, kHelpOfOwn,
             [](Mistakes m) { return is_players(m.game, m.mistake.move.color); }).only_by_name(),
};
// clang-format on

const Table kTable{
    "mistakes", "file,game,move,color,point,best_point,points_lost,kind,phase",
    join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(), player_columns()})};

void prepare(Request& request) {
    prepare_table(request);
    prepare_reviewing(request);
    prepare_problem_writer(request);
    // As the last condition, the costly search is spent only on the rows that meet the others.
    if (writes_problems(request))
        request.conditions.push_back(compile_condition("answers > 0", kTable, nullptr).front());
}

Work work(const Request& request, Sink& sink) {
    const auto source = [&request](CurrentGame& game, const Consume& consume) {
        std::vector<Mistake> found = mistakes_in(game, request.replay.kernel);
        if (writes_problems(request)) drop_repeated_misses(found);
        for (const Mistake& mistake : found) consume(MistakeRow{{{1}, game}, mistake});
    };
    const auto problem_of = [](const GameRows& rows) -> const Problem& {
        return static_cast<Mistakes>(rows)
            .problem()
            .value();  // NOLINT(bugprone-unchecked-optional-access): by the condition
    };
    return writes_problems(request) ? problem_work(request, source, problem_of, sink)
                                    : table_work(request, source, sink);
}

extern const Command kCommand{
    .name = "mistakes",
    .summary = "the moves that lost most: a table, SGF or a worksheet",
    .description =
        "Lists each move that lost three points or more, with the better move and the kind of mistake. The figures are "
        "those of a stored review, or else the built-in network's estimates. With --player, it lists only theirs.",
    .formats = "csv|tsv|jsonl|table|sgf|html",
    .examples = {{{"sgftally mistakes -f table game.sgf", "one game's mistakes"},
                  {"sgftally mistakes mine/ --player me --count-by kind", "what you keep getting wrong"},
                  {R"(sgftally mistakes pupils/ --order-by "points_lost desc" --limit 12 -o sheet.html)",
                   "the worst, as problems to print"}}},
    .options = takes::kTable | takes::kFilters | takes::kCoords | takes::kVisits | takes::kWorksheet,
    .table = &kTable,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::mistakes
