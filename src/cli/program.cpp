#include "cli/program.hpp"

#include "cli/help.hpp"
#include "cli/parser.hpp"
#include "cli/target.hpp"
#include "cli/terminal.hpp"
#include "request/output_format.hpp"
#include "request/usage_error.hpp"
#include "run/run.hpp"
#include "run/surroundings.hpp"
#include "text/display.hpp"

#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sgftally {
namespace {

enum Status : std::uint8_t { success = 0, failure = 1, wrong_usage = 2 };

void complain(std::string_view text) { write_all(STDERR_FILENO, fmt::format("sgftally: {}\n", printable(text, "\n"))); }

Status answer(std::string_view text) {
    if (write_all(STDOUT_FILENO, text)) return success;
    complain("standard output: " + system_reason());
    return failure;
}

/// glibc gives each thread an arena that takes 64 MiB of address space, which is scarce under `ulimit -v`.
void spare_address_space() {
#ifdef M_ARENA_MAX
    if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        ::mallopt(M_ARENA_MAX, 1);  // NOLINT(concurrency-mt-unsafe): there is one thread so far
#endif
}

/// Plain `sgftally` answers a single judge input in the judge format, unless anything asks for a table.
bool leaves_format_to_input(const Request& request) {
    const Options& options = request.options;
    return !options.columns && !options.excel && !options.output_dir &&
           !chosen_format(request, request.command.formats);
}

Counts run_command(const Command& command, Options& options, bool is_plain) {
    Inputs inputs = inputs_of(options);
    const Target target = target_of(options, inputs);
    Surroundings surroundings = surroundings_of_process();
    surroundings.to_terminal = target.is_terminal;
    surroundings.in_color = wants_color(options.color, target.is_terminal);
    surroundings.width = terminal_width();
    const Request request{command, options, surroundings};
    Job job = make_job(request);

    spare_address_space();
    handle_signals();
    std::optional<OutputFolder> folder;
    if (target.folder) folder.emplace(*target.folder, job, inputs, options.patterns);
    if (std::ranges::count(inputs.paths, kStandardInput) > 0) inputs.standard_input = read_typed_input();
    const bool to_person = ::isatty(STDERR_FILENO) != 0;
    Progress progress(inputs, to_person && !options.quiet && environment("TERM") != "dumb");
    FileDestination destination(target, folder ? &*folder : nullptr, progress, wants_color(options.color, to_person));
    if (!destination.is_usable()) return {.errors = destination.failures()};

    TaskQueue tasks(inputs, job.read);
    if (is_plain && leaves_format_to_input(request) && tasks.is_one_judge_input()) {
        options.format = "judge";
        job = make_job(request);
    }
    Counts counts = run(job, tasks, destination, {options.jobs, [&](const Counts& now) { progress.update(now); }});
    counts.errors += destination.failures();
    return counts;
}

Status carry_out(const Command& command, Options options, bool is_plain) {
    if (options.help) return answer(is_plain ? general_help() : command_help(command));
    if (options.version) return answer(fmt::format("sgftally {}\n", kVersion));
    if (options.columns == "help") return answer(columns_help(command.table()));

    const Counts counts = run_command(command, options, is_plain);
    const bool is_check = command.name == "check";
    if (is_check) {
        write_all(STDERR_FILENO, fmt::format("{}, {}, {}{}\n", counted(counts.games, "game"),
                                             counted(counts.errors, "error"), counted(counts.warnings, "warning"),
                                             options.read.notes ? ", " + counted(counts.notes, "note") : ""));
    }
    return counts.errors > 0 || ((options.strict || is_check) && counts.warnings > 0) ? failure : success;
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
    const Command& command = named != nullptr ? *named : all_commands().front();
    try {
        return carry_out(command, parse_options(command, words, named == nullptr), named == nullptr);
    } catch (const UsageError& error) {
        complain(error.what());
        write_all(STDERR_FILENO,
                  fmt::format("Try 'sgftally {}--help'.\n", named != nullptr ? fmt::format("{} ", command.name) : ""));
        return wrong_usage;
    } catch (const std::bad_alloc&) {
        write_all(STDERR_FILENO, "sgftally: out of memory\n");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return failure;
}

}  // namespace sgftally
