#include "cli/output_format.hpp"
#include "cli/planning.hpp"
#include "cli/usage_error.hpp"
#include "write/check_writer.hpp"

namespace sgftally {
namespace {

void plan_check(const Command& command, const Options& options, Plan& plan) {
    const std::string format = chosen_format(command, options, command.formats).value_or("text");
    if (options.read.notes && options.quiet) throw UsageError("--notes and --quiet do not go together");
    const TableStyle table = table_style(format, options, plan);
    const bool is_terminal = plan.destination.is_terminal;
    plan.message_style = format == "text"
                             ? MessageStyle{.color = wants_color(options, is_terminal), .with_excerpt = is_terminal}
                             : MessageStyle{.table = table};
    plan.findings_are_output = true;
    plan.destination.extension = extension_of(format);
    use_writer<CheckWriter>(plan, replay_options(options, {}).kernel, MessageWriter(plan.message_style).header());
}

}  // namespace

constinit const Command kCheckCommand{
    .name = "check",
    .arguments = "[INPUT]...",
    .summary = "what is wrong with the records",
    .description =
        "Reads and replays every variation, and prints all its findings to standard output. The exit "
        "status is 1 if there is an error or a warning.",
    .own_options = "format notes excel verbatim",
    .formats = "text|csv|tsv|jsonl",
    .table = std::nullopt,
    .examples = {{{"sgftally check games/", "each fault, with its file, line and column"},
                  {"sgftally check --notes game.sgf", "also what was odd but harmless"},
                  {"sgftally check games.zip -o faults.csv", "the faults as a table"}}},
    .complete = plan_check,
};

}  // namespace sgftally
