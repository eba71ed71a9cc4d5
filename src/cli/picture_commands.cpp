// `show` and `chart`, which differ only in what they draw.
#include "cli/output_format.hpp"
#include "cli/planning.hpp"
#include "cli/terminal.hpp"
#include "cli/usage_error.hpp"
#include "draw/picture_writer.hpp"

namespace sgftally {
namespace {

template <PictureOptions::Subject Subject>
void plan_picture(const Command& command, const Options& options, Plan& plan) {
    refuse_all_variations(command, options);
    refuse_move_range(command, options);
    if (options.inputs.size() > 1 && !options.output_dir) {
        throw UsageError("{} draws one game; name one input, or use --output-dir for a picture of each", command.name);
    }
    PictureOptions picture{
        .subject = Subject, .replay = replay_options(options, MoveRange::last_move()), .explain = options.explain};
    if (options.coords) picture.coords = options.coords == "go" ? Coords::go : Coords::judge;
    const std::string format = chosen_format(command, options, command.formats)
                                   .value_or(options.output_dir && !options.ascii ? "svg" : "text");
    if (format == "text") {
        picture.screen = {wants_color(options, plan.destination.is_terminal), options.ascii, terminal_width()};
    } else if (options.ascii) {
        throw UsageError("--ascii is for text, and the format is svg");
    }
    plan.destination.extension = extension_of(format);
    plan.read.only_game = options.read.only_game.value_or(1);
    plan.needs_game = true;
    use_writer<PictureWriter>(plan, picture);
}

}  // namespace

constinit const Command kShowCommand{
    .name = "show",
    .arguments = "[INPUT]",
    .summary = "the board with its liberties, in the terminal or as SVG",
    .description =
        "Draws one position with each colour's liberties and the chains in atari: the last of the first "
        "game, unless --move or --game says otherwise.",
    .own_options = "format move variation explain coords ascii",
    .formats = "text|svg",
    .table = std::nullopt,
    .examples = {{{"sgftally show --explain judge.txt", "why the answer is what it is"},
                  {"sgftally show -m 120 game.sgf", "the board after move 120"},
                  {"sgftally show -g 3 games.sgf -o board.svg", "the end of the third game, as a picture"}}},
    .complete = plan_picture<PictureOptions::Subject::board>,
};

constinit const Command kChartCommand{
    .name = "chart",
    .arguments = "[INPUT]",
    .summary = "both totals over the game, in the terminal or as SVG",
    .description =
        "Draws both totals against the move number, with marks for captures: of the first game, unless "
        "--game says otherwise.",
    .own_options = "format variation ascii",
    .formats = "text|svg",
    .table = std::nullopt,
    .examples = {{{"sgftally chart game.sgf", "in the terminal, fitted to its width"},
                  {"sgftally chart game.sgf -o chart.svg", "as a picture"},
                  {"sgftally chart games/ --output-dir charts", "a picture for each file"}}},
    .complete = plan_picture<PictureOptions::Subject::chart>,
};

}  // namespace sgftally
