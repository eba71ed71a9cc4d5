#include "cli/target.hpp"

#include "cli/terminal.hpp"
#include "request/usage_error.hpp"

#include <unistd.h>

namespace sgftally {
namespace {

std::optional<FileIdentity> regular_file(const std::optional<struct stat>& status) {
    return status && S_ISREG(status->st_mode) ? std::optional(FileIdentity(*status)) : std::nullopt;
}

}  // namespace

Inputs inputs_of(const Options& options) {
    Inputs inputs;
    inputs.paths = options.inputs;
    inputs.list = options.files_from;
    if (inputs.paths.empty() && !inputs.list) inputs.paths.emplace_back(kStandardInput);
    if (inputs.list == kStandardInput && std::ranges::count(inputs.paths, kStandardInput) > 0)
        throw UsageError("standard input cannot be both an input and the list for --files-from");
    const auto readers = std::ranges::count(options.patterns, kStandardInput);
    if (readers > 0 &&
        (readers > 1 || inputs.list == kStandardInput || std::ranges::count(inputs.paths, kStandardInput) > 0))
        throw UsageError("standard input cannot be both a pattern and an input");
    return inputs;
}

Target target_of(const Options& options, Inputs& inputs) {
    Target target{.file = options.output, .folder = options.output_dir};
    if (target.file == "-" || target.file == "/dev/stdout") target.file.reset();
    if (target.folder) return target;
    if (!target.file) {
        target.is_terminal = ::isatty(STDOUT_FILENO) != 0;
        if (struct stat status{}; ::fstat(STDOUT_FILENO, &status) == 0) inputs.output = regular_file(status);
        return target;
    }
    target.is_terminal = names_terminal(*target.file);
    inputs.output = regular_file(status_of(*target.file));
    const auto is_output = [&](const std::string& path) {
        return inputs.output ? regular_file(status_of(path)) == inputs.output : path == target.file && !status_of(path);
    };
    if (std::ranges::any_of(inputs.paths, is_output) || std::ranges::any_of(options.patterns, is_output) ||
        (inputs.list && is_output(*inputs.list)))
        throw UsageError("--output {} is also an input; write to another file", *target.file);
    return target;
}

}  // namespace sgftally
