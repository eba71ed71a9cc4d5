#include "commands/tables.hpp"
#include "draw/board.hpp"
#include "draw/worksheet.hpp"
#include "read/side_to_move.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally::commands::problems {

struct ProblemRow : GameRows {
    const Problem& problem;
    FightSolver& solver;
    mutable std::optional<Region> region{};

    [[nodiscard]] Region view() const { return region ? *region : region.emplace(view_of(problem, solver)); }

    [[nodiscard]] std::string source() const {
        return fmt::format("{}, after move {}", Heading(game.file, game.number, game.line(), game.info()).title,
                           problem.move);
    }
};

class Source {
public:
    explicit Source(const Request& request) : request_(request) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        const Detail detail = request_.format == "sgf" ? Detail::all_lines : Detail::main_line;
        const Color stated = stated_side(game.record, game.line(), game.moves());
        for (const Problem& problem : find_fights(game, request_.replay, stated, detail, solver_).problems)
            consume(ProblemRow{{{1}, game}, problem, solver_});
    }

private:
    const Request& request_;
    FightSolver solver_;
};

using namespace needs;
using Problems = const ProblemRow&;

const Dictionary kKinds{"capture", "rescue", "race"};

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the moves played so far, passes included",
             [](Problems p) { return count(p.problem.move); }),
    column("kind", kNothing, "capture, rescue or race",
             [](Problems p) { return Word{&kKinds, static_cast<std::int32_t>(p.problem.kind)}; }),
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
             [](Problems p) { return count_if(p.problem.solved.has_value(), p.problem.solved.value_or(false)); }),
    column("own", kPlayer, kHelpOfOwn,
             [](Problems p) { return is_players(p.game, p.problem.color()); }).only_by_name(),
};

// A set and a worksheet are tables too, of these columns, so that they can be ordered and limited like any other.
constexpr Column kSgf = column("", kGameInfo, "", [](Problems p) { return problem_as_sgf(p.problem, p.view(), p.source()); });
constexpr Column kQuestion = column("", kNothing, "", [](Problems p) { return question_as_html(p.problem, p.view()); });
constexpr Column kAnswer = column("", kGameInfo, "", [](Problems p) { return answer_as_html(p.problem, p.view(), p.source()); });
// clang-format on

const Table kTable{
    "problems", "file,game,move,kind,color,point,stones,answer,depth,solved",
    join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(), player_columns()})};

/// Takes the rows of those columns, and writes the set or the worksheet.
class SetWriter final : public Sink {
public:
    SetWriter(Sink& sink, const Request& request) : sink_(sink), request_(request) {}

    void add(const Batch& batch) override {
        for (std::size_t row = 0; row < batch.rows; ++row) {
            const std::string_view first = batch.columns.front().text(row);
            if (request_.format == "sgf")
                sink_.write(first);
            else
                entries_.push_back({std::string(first), std::string(batch.columns.back().text(row))});
            has_any_ = true;
        }
    }
    void end() override {
        if (!entries_.empty()) sink_.write(worksheet_as_html(std::exchange(entries_, {})));
        if (!has_any_ && !request_.options.output_dir && !request_.options.quiet)
            report({"sgftally", {{"", Severity::note}, {}, "no problem was found, so nothing is written"}});
    }
    void report(const Message& message) override { sink_.report(message); }

private:
    Sink& sink_;
    const Request& request_;
    bool has_any_ = false;
    std::vector<SheetEntry> entries_;
};

bool is_table(const Request& request) { return !is_one_of(request.format, "sgf html"); }

void prepare(Request& request) {
    prepare_table(request);
    request.needs |= needs::kProperties | needs::kSearch;
    if (is_table(request)) return;
    if (request.options.columns || request.options.count_by)
        throw UsageError("--columns and --count-by are for tables, and the format is {}", request.format);
    request.columns = request.format == "sgf" ? std::vector<ChosenColumn>{{&kSgf}}
                                              : std::vector<ChosenColumn>{{&kQuestion}, {&kAnswer}};
    request.environment.wants_batches = true;
    prepare_steps(request);
}

Work work(const Request& request, Sink& sink) {
    if (is_table(request)) return table_from<Source>(request, sink);
    const auto writer = std::make_shared<SetWriter>(sink, request);
    return ending_with(table_from<Source>(request, *writer), writer);
}

extern const Command kCommand{
    .name = "problems",
    .summary = "problems from the games: a table, SGF or a worksheet",
    .description =
        "Finds the positions in which the side to move can capture three stones or more, rescue as many, or win a "
        "race, and loses that by playing elsewhere. A problem is set only from a search that has finished.",
    .formats = "csv|tsv|jsonl|table|sgf|html",
    .examples = {{{"sgftally problems -f table game.sgf", "a game's chances, and which were taken"},
                  {"sgftally problems games/ -o set.sgf", "with the answers as variations"},
                  {R"(sgftally problems pupils/ -w "solved = 0" --order-by depth --limit 12 -o sheet.html)",
                   "two pages to print"}}},
    .options = takes::kTable | takes::kFilters | takes::kOneVariation | takes::kCoords,
    .table = &kTable,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::problems
