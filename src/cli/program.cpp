#include "cli/program.hpp"

#include "cli/help.hpp"
#include "cli/parser.hpp"
#include "cli/planning.hpp"
#include "cli/terminal.hpp"
#include "cli/usage_error.hpp"
#include "run/output_file.hpp"
#include "run/run.hpp"
#include "text/display.hpp"

#include <unistd.h>

namespace sgftally {
namespace {

enum Status : std::uint8_t { success = 0, failure = 1, wrong_usage = 2 };

void complain(std::string_view text) { write_all(STDERR_FILENO, fmt::format("sgftally: {}\n", printable(text))); }

Status answer(std::string_view text) {
    if (write_all(STDOUT_FILENO, text)) return success;
    complain("standard output: " + system_reason());
    return failure;
}

/// The folder is made now so that the walk knows it, should it lie among the inputs.
void make_output_dir(Plan& plan) {
    if (!plan.destination.folder) return;
    std::error_code reported_when_written;
    std::filesystem::create_directories(*plan.destination.folder, reported_when_written);
    if (const auto status = status_of(*plan.destination.folder + '/')) plan.inputs.output_dir = FileIdentity(*status);
}

Status carry_out(const Command& command, const Options& options) {
    if (options.help) return answer(options.is_plain ? general_help() : command_help(command));
    if (options.version) return answer(fmt::format("sgftally {}\n", kVersion));
    if (options.columns == "help" && command.table) return answer(columns_help(*command.table));

    Plan plan = make_plan(command, options);
    handle_signals();
    make_output_dir(plan);
    if (std::ranges::count(plan.inputs.paths, kStandardInput) > 0) plan.inputs.typed = read_typed_input();
    const Counts counts = run(plan);
    if (plan.findings_are_output) {
        write_all(STDERR_FILENO, fmt::format("{}, {}, {}{}\n", counted(counts.games, "game"),
                                             counted(counts.errors, "error"), counted(counts.warnings, "warning"),
                                             plan.read.notes ? ", " + counted(counts.notes, "note") : ""));
    }
    const bool is_strict = options.strict || plan.findings_are_output;
    return counts.errors > 0 || (is_strict && counts.warnings > 0) ? failure : success;
}

}  // namespace

int run_program(std::vector<std::string> words) {
    reserve_standard_streams();
    if (!words.empty() && words.front() == "help" && !status_of("help")) {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    const Command* const named = words.empty() ? nullptr : find_command(words.front());
    if (named != nullptr) words.erase(words.begin());
    const Command& command = named != nullptr ? *named : *all_commands().front();
    try {
        return carry_out(command, parse_options(command, words, named == nullptr));
    } catch (const UsageError& error) {
        complain(error.what());
        write_all(STDERR_FILENO,
                  fmt::format("Try 'sgftally {}--help'.\n", named != nullptr ? fmt::format("{} ", command.name) : ""));
        return wrong_usage;
    } catch (const std::bad_alloc&) {
        complain("out of memory");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return failure;
}

}  // namespace sgftally
