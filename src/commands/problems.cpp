#include "commands/items.hpp"
#include "draw/diagram.hpp"
#include "draw/worksheet.hpp"
#include "read/side_to_move.hpp"
#include "write/sgf_writer.hpp"

namespace sgftally::commands::problems {

struct ProblemRow : GameRows {
    const Problem& problem;
    FightSolver& solver;

    /// Says where the position is from.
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
             [](Problems p) { return count_if(p.problem.solved.has_value(), p.problem.solved.value_or(false)); }),
    column("own", kPlayer, kHelpOfOwn,
             [](Problems p) { return is_players(p.game, p.problem.color()); }).only_by_name(),
};
// clang-format on

const Table kTable{
    "problems", "file,game,move,kind,color,point,stones,answer,depth,solved",
    join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(), player_columns()})};

std::string sgf_of(const GameRows& rows, Row /*row*/) {
    const auto& row = static_cast<Problems>(rows);
    std::string sgf = problem_as_sgf(row.problem, view_of(row.problem, row.solver), row.source());
    warn_if_garbled(row.game, sgf);
    return sgf;
}

SheetEntry sheet_entry_of(const GameRows& rows, Row /*row*/) {
    const auto& row = static_cast<Problems>(rows);
    const Region view = view_of(row.problem, row.solver);
    SheetEntry entry{question_as_html(row.problem, view), answer_as_html(row.problem, view, row.source())};
    warn_if_garbled(row.game, entry.answer);
    return entry;
}

void note_that_none_was_found(const Request& request, Sink& sink) {
    if (request.options.output_dir || request.options.quiet) return;
    sink.report(program_note("no problem was found, so nothing is written"));
}

Work write_sgf_set(const Request& request, Sink& sink) {
    const auto has_any = std::make_shared<bool>(false);
    const auto write = [&sink, has_any](const std::string& sgf) {
        sink.write(sgf);
        *has_any = true;
    };
    const auto end = [&request, &sink, has_any] {
        if (!*has_any) note_that_none_was_found(request, sink);
    };
    return item_work<std::string>(request, Source(request), {sgf_of, write, end});
}

Work write_worksheet(const Request& request, Sink& sink) {
    const auto write = [&request, &sink](const std::vector<SheetEntry>& entries) {
        if (entries.empty()) {
            note_that_none_was_found(request, sink);
        } else {
            sink.write(worksheet_as_html(entries));
        }
    };
    return all_items_work<SheetEntry>(request, Source(request), sheet_entry_of, write);
}

void prepare(Request& request) {
    prepare_table(request);
    request.needs |= needs::kProperties | needs::kSearch;
    if (is_one_of(request.format, "sgf html")) prepare_items(request);
}

Work work(const Request& request, Sink& sink) {
    if (request.format == "sgf") return write_sgf_set(request, sink);
    if (request.format == "html") return write_worksheet(request, sink);
    return table_from<Source>(request, sink);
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
