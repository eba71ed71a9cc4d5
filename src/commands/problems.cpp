#include "problems/problems.hpp"
#include "commands/problem_writer.hpp"
#include "read/side_to_move.hpp"

namespace sgftally::commands::problems {

struct ProblemRow : GameRows {
    const Problem& problem;
};

class Source {
public:
    explicit Source(const Request& request) : request_(request) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        const ProblemOptions options{.replay = request_.replay,
                                     .terms = terms_of(game.record, game.info(), game.line(), {}),
                                     .stated_at_end = stated_side(game.record, game.line(), game.moves()),
                                     .wants_all_lines = request_.format == "sgf"};
        for (const Problem& problem : find_problems(game, options, solver_)) consume(ProblemRow{{{1}, game}, problem});
    }

private:
    const Request& request_;
    FightSolver solver_;
};

using namespace needs;
using Problems = const ProblemRow&;

const Dictionary kKinds(Problem::kKindNames);

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the moves played so far, passes included",
             [](Problems p) { return count(p.problem.move); }),
    column("kind", kNothing, "capture, rescue or race",
             [](Problems p) { return word_for(p.problem.kind, kKinds); }),
    column("color", kNothing, "who is to play: B or W",
             [](Problems p) { return color_word(p.problem.color()); }),
    column("point", kNothing, "the first stone of the chain that is to be taken or saved",
             [](Problems p) { return p.game.point(p.problem.fight.target); }),
    column("stones", kNothing, "how many stones it has",
             [](Problems p) { return count(p.problem.chain().count()); }),
    column("answer", kNothing, "the first move of the main line",
             [](Problems p) { return p.game.point(p.problem.right.front().front()); }),
    column("depth", kNothing, "the moves of the main line",
             [](Problems p) { return count(p.problem.right.front().size()); }),
    column("solved", kNothing, "1 if the game's next move was right, else 0",
             [](Problems p) { return count_if(p.problem.played.has_value(), p.problem.solved() == true); }),
    column("difficulty", kNothing, "1, 2 or 3: the higher, the less often players find the answer",
             [](Problems p) { return count(p.problem.difficulty()); }).only_by_name(),
    column("own", kPlayer, kHelpOfOwn,
             [](Problems p) { return is_players(p.game, p.problem.color()); }).only_by_name(),
};
// clang-format on

const Table kTable{
    "problems", "file,game,move,kind,color,point,stones,answer,depth,solved",
    join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(), player_columns()})};

void prepare(Request& request) {
    prepare_table(request);
    request.needs |= needs::kProperties | needs::kSearch;
    prepare_problem_writer(request);
}

Work work(const Request& request, Sink& sink) {
    const auto problem_of = [](const GameRows& rows) -> const Problem& { return static_cast<Problems>(rows).problem; };
    return writes_problems(request) ? problem_work(request, Source(request), problem_of, sink)
                                    : table_from<Source>(request, sink);
}

extern const Command kCommand{
    .name = "problems",
    .summary = "problems from the games: a table, SGF or a worksheet",
    .description =
        "Finds the positions in which the side to move can capture three stones or more, rescue as many, or win a "
        "race, and loses that by playing elsewhere. The network must agree that it matters on the whole board.",
    .formats = "csv|tsv|jsonl|table|sgf|html",
    .examples = {{{"sgftally problems -f table game.sgf", "a game's chances, and which were taken"},
                  {"sgftally problems games/ -o set.sgf", "with the answers as variations"},
                  {R"(sgftally problems pupils/ -w "solved = 0" --order-by difficulty --limit 12 -o sheet.html)",
                   "two pages to print"}}},
    .options = takes::kTable | takes::kFilters | takes::kOneVariation | takes::kCoords | takes::kWorksheet,
    .table = &kTable,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::problems
