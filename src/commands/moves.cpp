#include "commands/output_format.hpp"
#include "commands/tables.hpp"
#include "write/moves_csv.hpp"

namespace sgftally::commands::moves {

const Table kTable{"moves", kMovesCsvHeader,
                   join_columns({origin_columns(), line_columns(), move_columns(), info_columns(), summary_columns(),
                                 later_move_columns(), player_columns()})};

/// Plain `sgftally` answers a single judge input in the judge format, unless anything asks for a table.
void prepare(Request& request) {
    const Options& options = request.options;
    prepare_format(request);
    if (options.columns && request.format == "judge")
        throw UsageError("--format judge gives the two totals, and does not go with --columns");
    prepare_table(request);

    Request judge = request;
    judge.format = "judge";
    judge.columns = columns_named("black_liberties,white_liberties", kTable, "columns");
    if (!options.count_by) prepare_arrangement(judge);
    const bool has_table_options =
        options.columns || options.excel || options.output_dir || !request.arrangement.changes_nothing();
    if (request.format == "judge") {
        request = std::move(judge);
    } else if (!options.names_command && !has_table_options && !chosen_format(request, request.command->formats)) {
        request.for_judge_input = std::make_shared<const Request>(std::move(judge));
    }
}

Work work(const Request& request, Sink& sink) {
    return table_work(request, MoveSource(request.replay, request.needs), sink);
}

extern const Command kCommand{
    .name = "moves",
    .summary = "one row for the start and one after each move",
    .description =
        "Replays each game, and gives both liberty totals before the first move and after every move. "
        "It is the default command.",
    .formats = "csv|judge|tsv|jsonl|table",
    .examples = {{{"sgftally moves games.zip -o moves.csv", "every move of every game in an archive"},
                  {"sgftally moves -c +captured -m 50-60 -f table game.sgf", "some moves, with their captures"},
                  {"sgftally moves --variation all problem.sgf", "every move of the tree once"}}},
    .options = takes::kTable | takes::kFilters | takes::kMovesAsRows | takes::kAllVariations | takes::kCoords |
               takes::kEvaluate | takes::kVisits,
    .table = &kTable,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::moves
