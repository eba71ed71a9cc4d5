#include "cli/output_format.hpp"
#include "cli/planning.hpp"
#include "cli/table_planning.hpp"
#include "write/moves_writer.hpp"

namespace sgftally {
namespace {

void plan_moves(const Command& command, const Options& options, Plan& plan) {
    const bool answers_judge = options.is_plain && !options.columns && !options.excel && !options.output_dir &&
                               !chosen_format(command, options, command.formats);
    use_writer<MovesWriter>(plan, plan_table(command, options, {}, plan), answers_judge);
}

}  // namespace

constinit const Command kMovesCommand{
    .name = "moves",
    .arguments = "[INPUT]...",
    .summary = "one row for the start and one after each move",
    .description =
        "Replays each game, and gives both liberty totals before the first move and after every move. "
        "It is the default command.",
    .own_options = "format columns move variation excel verbatim",
    .formats = "csv|judge|tsv|jsonl|table",
    .table = Table::moves,
    .examples = {{{"sgftally moves games.zip -o moves.csv", "every move of every game in an archive"},
                  {"sgftally moves -c +captured -m 50-60 -f table game.sgf", "some moves, with their captures"},
                  {"sgftally moves --variation all problem.sgf", "every move of the tree once"}}},
    .complete = plan_moves,
};

}  // namespace sgftally
