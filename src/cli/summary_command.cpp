#include "cli/planning.hpp"
#include "cli/table_planning.hpp"
#include "write/summary_writer.hpp"

namespace sgftally {
namespace {

void plan_summary(const Command& command, const Options& options, Plan& plan) {
    refuse_all_variations(command, options);
    use_writer<SummaryWriter>(plan, plan_table(command, options, {}, plan));
}

}  // namespace

constinit const Command kSummaryCommand{
    .name = "summary",
    .arguments = "[INPUT]...",
    .summary = "one row a game",
    .description = "Gives each game's players, date and result, its length, and the totals after its last move.",
    .own_options = "format columns variation excel verbatim",
    .formats = "csv|tsv|jsonl|table",
    .table = Table::summary,
    .examples = {{{"sgftally summary games/ --excel -o games.csv", "a list of games for a spreadsheet"},
                  {"sgftally summary -c file,game,signature games/", "equal signatures are the same game"},
                  {"sgftally summary -c largest_capture,largest_capture_move game.sgf", "where the most stones fell"}}},
    .complete = plan_summary,
};

}  // namespace sgftally
