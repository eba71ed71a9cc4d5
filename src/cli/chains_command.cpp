#include "cli/planning.hpp"
#include "cli/table_planning.hpp"
#include "write/chains_writer.hpp"

namespace sgftally {
namespace {

void plan_chains(const Command& command, const Options& options, Plan& plan) {
    use_writer<ChainsWriter>(plan, plan_table(command, options, MoveRange::last_move(), plan), options.filter);
}

}  // namespace

constinit const Command kChainsCommand{
    .name = "chains",
    .arguments = "[INPUT]...",
    .summary = "one row a chain of stones",
    .description =
        "Lists the chains on the board with their stones and liberties, after the last move unless --move "
        "says otherwise.",
    .own_options = "format columns move variation max-liberties min-stones excel verbatim",
    .formats = "csv|tsv|jsonl|table",
    .table = Table::chains,
    .examples = {{{"sgftally chains -f table judge.txt", "the chains of a position"},
                  {"sgftally chains -m 120 game.sgf", "the chains after move 120"},
                  {"sgftally chains -m all --max-liberties 1 --min-stones 10 games/", "every large group in atari"}}},
    .complete = plan_chains,
};

}  // namespace sgftally
