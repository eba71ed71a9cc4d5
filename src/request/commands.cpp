#include "request/commands.hpp"

#include "request/plans.hpp"
#include "request/usage_error.hpp"
#include "text/ascii.hpp"
#include "text/suggest.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

/// "a, b or c"
std::string one_or_another(std::vector<std::string_view> words) {
    const std::string_view last = words.back();
    words.pop_back();
    return words.empty() ? std::string(last) : fmt::format("{} or {}", fmt::join(words, ", "), last);
}

}  // namespace

const Option* Command::option(std::string_view option_name) const {
    const auto found = std::ranges::find_if(
        all_options(), [&](const Option& option) { return option.name == option_name && option.is_for(name); });
    return found == all_options().end() ? nullptr : &*found;
}

std::vector<const Option*> Command::options() const {
    std::vector<const Option*> own;
    for (const Option& option : all_options()) {
        if (option.is_for(name)) own.push_back(&option);
    }
    return own;
}

std::string_view Command::choices(const Option& option) const {
    if (option.name == "format") return formats;
    return contains(option.value, "|") ? option.value : "";
}

std::string Command::describe_value(const Option& option) const {
    return choices(option).empty() ? std::string(option.takes) : one_or_another(split(choices(option), '|'));
}

const Option& Command::require_option(std::string_view option_name) const {
    if (const Option* const own = option(option_name)) return *own;
    std::vector<std::string_view> names;
    for (const Command& other : all_commands()) {
        if (other.option(option_name) != nullptr) names.push_back(other.name);
    }
    if (!names.empty())
        throw UsageError("{} has no use for --{}; it is for {}", name, option_name, one_or_another(names));
    for (const Option* own : options()) names.push_back(own->name);
    const std::optional<std::string_view> near = nearest_name(option_name, names, 2);
    throw UsageError("there is no option --{}{}", option_name, near ? fmt::format("; did you mean --{}?", *near) : "");
}

void Command::store(const Option& option, const std::string& value, Options& options) const {
    const bool is_allowed = choices(option).empty() || std::ranges::count(split(choices(option), '|'), value) > 0;
    if (!is_allowed || !option.store(options, value))
        throw UsageError("--{} takes {}, not {}", option.name, describe_value(option), quote(value));
}

const Command* find_command(std::string_view name) {
    const auto found = std::ranges::find(all_commands(), name, &Command::name);
    return found == all_commands().end() ? nullptr : &*found;
}

Job make_job(const Request& request) {
    const Options& options = request.options;
    if (options.output && options.output_dir) throw UsageError("--output and --output-dir do not go together");
    Job job;
    job.read = options.read;
    job.replay = {{options.moves.value_or(MoveRange{}), options.variation.value_or(0)}, request.surroundings.kernel};
    job.coords = options.coords.value_or(Coords::go);
    job.quiet = options.quiet;
    if (options.output_dir) job.split = Job::Split::by_document;
    request.command.plan(request, job);
    return job;
}

}  // namespace sgftally
