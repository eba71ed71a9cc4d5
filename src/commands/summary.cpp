#include "commands/tables.hpp"

namespace sgftally::commands::summary {

Work work(const Request& request, Sink& sink) {
    const auto one_row = [](CurrentGame& game, const Consume& consume) {
        game.sequence();  // for the warnings, whatever the columns are
        consume({{1}, game});
    };
    return table_work(request, one_row, sink);
}

extern const Command kCommand{
    .name = "summary",
    .summary = "one row a game",
    .description = "Gives each game's players, date and result, its length, and the totals after its last move.",
    .formats = "csv|tsv|jsonl|table",
    .examples = {{{"sgftally summary games/ --excel -o games.csv", "a list of games for a spreadsheet"},
                  {R"(sgftally summary --player "Gu Li" -w "year >= 2005" games.zip)", "one player's later games"},
                  {"sgftally summary -c largest_capture,largest_capture_move game.sgf", "where the most stones fell"}}},
    .options = takes::kTable | takes::kFilters | takes::kOneVariation,
    .table = &kSummaryTable,
    .prepare = prepare_table,
    .work = work,
};

}  // namespace sgftally::commands::summary
