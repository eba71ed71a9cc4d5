#include "commands/tables.hpp"

namespace sgftally::commands::moves {

const Table kTable{"moves", "file,game,move,color,point,black_liberties,white_liberties",
                   join_columns({origin_columns(), line_columns(), move_columns(), info_columns(), summary_columns()})};

void prepare(Request& request) {
    prepare_format(request);
    if (request.options.columns && request.format == "judge")
        throw UsageError("--format judge gives the two totals, and does not go with --columns");
    prepare_table(request);
}

/// Plain `sgftally` answers a single judge input in the judge format, unless anything asks for a table.
void run(const Request& request, Games& games, Sink& sink) {
    const Options& options = request.options;
    const bool input_decides = !options.names_command && !options.columns && !options.excel && !options.output_dir &&
                               !chosen_format(request, request.command->formats);
    Request decided = request;
    if (request.format == "judge" || (input_decides && games.is_one_judge_input())) {
        decided.format = "judge";
        decided.columns = columns_named("black_liberties,white_liberties", kTable, "columns");
    }
    write_table(decided, MoveSource(request.replay, request.needs), games, sink);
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
    .options = takes::kTable | takes::kFilters | takes::kMovesAsRows | takes::kAllVariations | takes::kCoords,
    .table = &kTable,
    .prepare = prepare,
    .run = run,
};

}  // namespace sgftally::commands::moves
