#include "request/commands.hpp"
#include "request/plans.hpp"

namespace sgftally {
namespace {

constexpr std::array kCommands{
    Command{
        .name = "moves",
        .summary = "one row for the start and one after each move",
        .description = "Replays each game, and gives both liberty totals before the first move and after every move. "
                       "It is the default command.",
        .formats = "csv|judge|tsv|jsonl|table",
        .table = moves_table,
        .examples = {{{"sgftally moves games.zip -o moves.csv", "every move of every game in an archive"},
                      {"sgftally moves -c +captured -m 50-60 -f table game.sgf", "some moves, with their captures"},
                      {"sgftally moves --variation all problem.sgf", "every move of the tree once"}}},
        .plan = plan_table,
    },
    Command{
        .name = "summary",
        .summary = "one row a game",
        .description = "Gives each game's players, date and result, its length, and the totals after its last move.",
        .formats = "csv|tsv|jsonl|table",
        .table = summary_table,
        .examples = {{{"sgftally summary games/ --excel -o games.csv", "a list of games for a spreadsheet"},
                      {R"(sgftally summary --player "Gu Li" -w "year >= 2005" games.zip)", "one player's later games"},
                      {"sgftally summary -c largest_capture,largest_capture_move game.sgf",
                       "where the most stones fell"}}},
        .plan = plan_table,
    },
    Command{
        .name = "chains",
        .summary = "one row a chain of stones",
        .description =
            "Lists the chains on the board with their stones and liberties, after the last move unless --move "
            "says otherwise.",
        .formats = "csv|tsv|jsonl|table",
        .table = chains_table,
        .examples = {{{"sgftally chains -f table judge.txt", "the chains of a position"},
                      {"sgftally chains -m 120 game.sgf", "the chains after move 120"},
                      {"sgftally chains -m all --max-liberties 1 --min-stones 10 games/",
                       "every large group in atari"}}},
        .plan = plan_chains,
    },
    Command{
        .name = "ataris",
        .summary = "one row an atari, from its start to its end",
        .description =
            "Follows each chain that comes to have one liberty until it is captured or free, so that a whole "
            "ladder is one row, and says which move would have saved it.",
        .formats = "csv|tsv|jsonl|table",
        .table = ataris_table,
        .examples = {{{"sgftally ataris -f table game.sgf", "the story of a game's fights"},
                      {R"(sgftally ataris -w "rescue is not null" -c +last_chance,rescue games/)",
                       "stones that could have been saved"},
                      {R"(sgftally ataris -w "ladder = 'caught' and times >= 4" games/)",
                       "ladders that should not have been run"}}},
        .plan = plan_table,
    },
    Command{
        .name = "find",
        .arguments = "--pattern FILE [INPUT]...",
        .summary = "one row for each place where a shape occurs",
        .description =
            "Looks for a text diagram, or for a record's last position, at every place, turned and mirrored, "
            "and with the colours swapped. It needs no index.",
        .formats = "csv|tsv|jsonl|table",
        .table = find_table,
        .examples = {{{"sgftally find --pattern corner.txt games.zip", "every game that has this corner"},
                      {R"(sgftally find --pattern shape.txt -w "move < 50" games/)", "only in the opening"},
                      {"sgftally find --pattern shape.txt --variation all problems/", "in every line of every tree"}}},
        .plan = plan_find,
    },
    Command{
        .name = "continuations",
        .arguments = "--pattern FILE [INPUT]...",
        .summary = "what was played next in a shape, and how it fared",
        .description = "Adds up the hits of find by the next move inside the diagram, and draws the diagram with a "
                       "letter for each. --where selects among the hits, by the columns of find.",
        .formats = "text|svg|csv|tsv|jsonl|table",
        .table = continuations_table,
        .examples = {{{"sgftally continuations --pattern corner.txt games.zip", "what is played here"},
                      {R"(sgftally continuations --pattern corner.txt -w "year >= 2017" games/)", "lately"},
                      {"sgftally continuations --pattern corner.txt games/ -o next.svg", "as a picture"}}},
        .plan = plan_continuations,
    },
    Command{
        .name = "check",
        .summary = "what is wrong with the records",
        .description = "Reads and replays every variation, and prints all its findings to standard output. The exit "
                       "status is 1 if there is an error or a warning.",
        .formats = "text|csv|tsv|jsonl|table",
        .table = check_table,
        .examples = {{{"sgftally check games/", "each fault, with its file, line and column"},
                      {"sgftally check --notes game.sgf", "also what was odd but harmless"},
                      {"sgftally check games.zip -o faults.csv", "the faults as a table"}}},
        .plan = plan_check,
    },
    Command{
        .name = "convert",
        .summary = "the same game or position in another format",
        .description = "Writes repaired SGF in UTF-8, or one position as judge input or a text diagram. With --move, "
                       "the SGF too holds "
                       "that position alone; with only --variation, that line.",
        .examples = {{{"sgftally convert game.gib -o game.sgf", "a server's file as SGF"},
                      {"sgftally convert --annotate game.sgf -o notes.sgf", "the totals, for any SGF viewer"},
                      {"sgftally convert --to judge -m 50 game.sgf", "the board after move 50, as judge input"}}},
        .plan = plan_convert,
    },
    Command{
        .name = "show",
        .arguments = "[INPUT]",
        .summary = "the board with its liberties, in the terminal or as SVG",
        .description =
            "Draws one position with each colour's liberties and the chains in atari: the last of the first "
            "game, unless --move or --game says otherwise. A range of moves gives a numbered figure, as in a book.",
        .formats = "text|svg",
        .examples = {{{"sgftally show --explain judge.txt", "why the answer is what it is"},
                      {"sgftally show -m 120 --marks counts game.sgf", "each chain's liberties after move 120"},
                      {"sgftally show -m 1-50 --mono game.sgf -o figure.svg", "a numbered figure for a handout"}}},
        .plan = plan_show,
    },
    Command{
        .name = "chart",
        .arguments = "[INPUT]",
        .summary = "both totals over the game, in the terminal or as SVG",
        .description = "Draws both totals against the move number, with marks for captures: of the first game, unless "
                       "--game says otherwise.",
        .formats = "text|svg",
        .examples = {{{"sgftally chart game.sgf", "in the terminal, fitted to its width"},
                      {"sgftally chart game.sgf -o chart.svg", "as a picture"},
                      {"sgftally chart games/ --output-dir charts", "a picture for each file"}}},
        .plan = plan_chart,
    },
    Command{
        .name = "report",
        .arguments = "[INPUT]... -o FILE.html",
        .summary = "a page to step through the games",
        .description = "Writes one HTML file that needs no network, with the board, the chart and the table of up to "
                       "1,000 games.",
        .examples = {{{"sgftally report game.sgf -o game.html", "one game, with its comments and variations"},
                      {"sgftally report class/ -o class.html", "a list of games, and their mean curve"},
                      {"sgftally report games/ --output-dir pages", "a page for each file"}}},
        .plan = plan_report,
    },
};

}  // namespace

std::span<const Command> all_commands() { return kCommands; }

}  // namespace sgftally
