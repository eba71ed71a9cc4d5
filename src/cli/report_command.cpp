#include "cli/output_format.hpp"
#include "cli/planning.hpp"
#include "cli/usage_error.hpp"
#include "draw/report_writer.hpp"

namespace sgftally {
namespace {

void plan_report(const Command& command, const Options& options, Plan& plan) {
    if (!options.output && !options.output_dir) throw UsageError("report needs --output FILE.html, or --output-dir");
    plan.destination.extension = extension_of(chosen_format(command, options, "html").value_or("html"));
    plan.needs_game = true;
    use_writer<ReportWriter>(plan, replay_options(options, {}).kernel);
}

}  // namespace

constinit const Command kReportCommand{
    .name = "report",
    .arguments = "[INPUT]... -o FILE.html",
    .summary = "a page to step through the games",
    .description =
        "Writes one HTML file that needs no network, with the board, the chart and the table of up to "
        "1,000 games.",
    .own_options = "",
    .formats = "",
    .table = std::nullopt,
    .examples = {{{"sgftally report game.sgf -o game.html", "one game, with its comments and variations"},
                  {"sgftally report class/ -o class.html", "a list of games, and their mean curve"},
                  {"sgftally report games/ --output-dir pages", "a page for each file"}}},
    .complete = plan_report,
};

}  // namespace sgftally
