#include "cli/planning.hpp"

#include "cli/terminal.hpp"
#include "cli/usage_error.hpp"
#include "run/cores.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

namespace sgftally {
namespace {

Inputs inputs_of(const Options& options) {
    Inputs inputs;
    inputs.paths = options.inputs;
    inputs.list = options.files_from;
    if (inputs.paths.empty() && !inputs.list) inputs.paths.emplace_back(kStandardInput);
    if (inputs.list == kStandardInput && std::ranges::count(inputs.paths, kStandardInput) > 0) {
        throw UsageError("standard input cannot be both an input and the list for --files-from");
    }
    return inputs;
}

std::optional<FileIdentity> regular_file(const std::optional<struct stat>& status) {
    return status && S_ISREG(status->st_mode) ? std::optional(FileIdentity(*status)) : std::nullopt;
}

void plan_destination(const Options& options, Plan& plan) {
    if (options.output && options.output_dir) throw UsageError("--output and --output-dir do not go together");
    Destination& destination = plan.destination;
    destination.descriptor = STDOUT_FILENO;
    destination.folder = options.output_dir;
    if (options.output != "-" && options.output != "/dev/stdout") destination.file = options.output;
    if (destination.folder) return;
    if (!destination.file) {
        destination.is_terminal = ::isatty(STDOUT_FILENO) != 0;
        if (struct stat status{}; ::fstat(STDOUT_FILENO, &status) == 0) plan.inputs.output = regular_file(status);
        return;
    }
    destination.is_terminal = names_terminal(*destination.file);
    plan.inputs.output = regular_file(status_of(*destination.file));
    const auto is_output = [&](const std::string& path) {
        return plan.inputs.output ? regular_file(status_of(path)) == plan.inputs.output
                                  : path == destination.file && !status_of(path);
    };
    if (std::ranges::any_of(plan.inputs.paths, is_output) || (plan.inputs.list && is_output(*plan.inputs.list))) {
        throw UsageError("--output {} is also an input; write to another file", *destination.file);
    }
}

const Kernel* chosen_kernel() {
    const std::string_view name = environment("SGFTALLY_KERNEL");
    std::vector<std::string_view> names;
    for (const Kernel& kernel : available_kernels()) {
        if (name.empty() || kernel.name == name) return &kernel;
        names.push_back(kernel.name);
    }
    throw UsageError("SGFTALLY_KERNEL is {}, and this machine has {}", quote(name), fmt::join(names, ", "));
}

}  // namespace

Plan make_plan(const Command& command, const Options& options) {
    Plan plan;
    plan.inputs = inputs_of(options);
    plan.read = options.read;
    plan_destination(options, plan);
    plan.jobs = options.jobs.value_or(usable_cores());

    const bool messages_to_terminal = ::isatty(STDERR_FILENO) != 0;
    plan.message_descriptor = STDERR_FILENO;
    plan.message_style.color = wants_color(options, messages_to_terminal);
    plan.quiet = options.quiet;
    plan.shows_progress = messages_to_terminal && !options.quiet && environment("TERM") != "dumb";
    command.complete(command, options, plan);
    return plan;
}

bool wants_color(const Options& options, bool is_terminal) {
    if (options.color != "auto") return options.color == "always";
    return is_terminal && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

ReplayOptions replay_options(const Options& options, MoveRange default_moves) {
    return {{options.moves.value_or(default_moves), options.variation.value_or(0)}, chosen_kernel()};
}

void refuse_all_variations(const Command& command, const Options& options) {
    if (options.variation == Selection::kAllVariations)
        throw UsageError("{} follows one line, so --variation takes a number", command.name);
}

void refuse_move_range(const Command& command, const Options& options) {
    if (options.moves && !options.moves->is_single())
        throw UsageError("{} gives one position, so --move takes a number or last", command.name);
}

}  // namespace sgftally
