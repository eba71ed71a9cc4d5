#include "draw/chart.hpp"
#include "commands/drawing.hpp"

namespace sgftally::commands::chart {

ChartPicture chart_of(CurrentGame& game, std::string_view what) {
    const std::span<const Step> steps = game.sequence().steps;
    if (what == "liberties") return {heading_of(game), steps};
    Curve curve{Color::black};
    for (const Step& step : steps)
        curve.values.push_back(what == "lead" ? game.evaluation(step).black_lead : game.evaluation(step).black_winrate);
    if (std::ranges::all_of(curve.values, std::logical_not{}))
        throw Error(code::kBadSelection,
                    say("no-stored-evaluation", "--of is {}, and the game stores none; --evaluate estimates it",
                        EnglishOnly{what}));
    return {heading_of(game), steps, std::move(curve), what == "winrate"};
}

void prepare(Request& request) {
    prepare_picture(request);
    if (request.options.chart_of.value_or("liberties") != "liberties") request.needs |= needs::kProperties;
}

Work work(const Request& request, Sink& sink) {
    return draw_first_game(request, sink, [&](CurrentGame& game) {
        const ChartPicture chart = chart_of(game, request.options.chart_of.value_or("liberties"));
        return request.screen ? chart_as_text(chart, *request.screen) : chart_as_svg(chart);
    });
}

extern const Command kCommand{
    .name = "chart",
    .arguments = "[INPUT]",
    .summary = "both totals over the game, in the terminal or as SVG",
    .description =
        "Draws both totals against the move number, with marks for captures: of the first game, unless "
        "--game says otherwise. In a reviewed game or with --evaluate, --of draws the win rate or the lead instead.",
    .formats = "text|svg",
    .examples = {{{"sgftally chart game.sgf", "in the terminal, fitted to its width"},
                  {"sgftally chart --of lead --evaluate game.sgf -o chart.svg",
                   "where the game was lost, as a picture"},
                  {"sgftally chart games/ --output-dir charts", "a picture for each file"}}},
    .options = takes::kFormat | takes::kFilters | takes::kOneVariation | takes::kAscii | takes::kOfChart |
               takes::kEvaluate | takes::kVisits,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::chart
