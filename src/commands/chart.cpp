#include "commands/command.hpp"

namespace sgftally::commands::chart {

Work work(const Request& request, Sink& sink) {
    return draw_first_game(request, sink, [&](CurrentGame& game) {
        const ChartPicture chart{heading_of(game), game.sequence().steps};
        return request.screen ? chart_as_text(chart, *request.screen) : chart_as_svg(chart);
    });
}

extern const Command kCommand{
    .name = "chart",
    .arguments = "[INPUT]",
    .summary = "both totals over the game, in the terminal or as SVG",
    .description =
        "Draws both totals against the move number, with marks for captures: of the first game, unless "
        "--game says otherwise.",
    .formats = "text|svg",
    .examples = {{{"sgftally chart game.sgf", "in the terminal, fitted to its width"},
                  {"sgftally chart game.sgf -o chart.svg", "as a picture"},
                  {"sgftally chart games/ --output-dir charts", "a picture for each file"}}},
    .options = takes::kFormat | takes::kFilters | takes::kOneVariation | takes::kAscii,
    .prepare = prepare_picture,
    .work = work,
};

}  // namespace sgftally::commands::chart
