#include "python/table_request.hpp"

#include "python/background_run.hpp"
#include "request/usage_error.hpp"
#include "run/surroundings.hpp"
#include "text/ascii.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace sgftally {
namespace {

/// `positions` is `moves` with further columns.
Command command_for(const std::string& name) {
    const bool is_positions = name == "positions";
    const Command* const known = find_command(is_positions ? "moves" : name);
    if (known == nullptr || known->table == nullptr) throw UsageError("{} gives no table", name);
    Command command = *known;
    if (is_positions) command.table = positions_table;
    return command;
}

void store_keyword(const Command& command, const std::string& name, const std::vector<std::string>& values,
                   Options& options) {
    const Option& option = command.require_option(name);
    if (option.is_about_text()) throw UsageError("--{} is for the command line; here the result is a table", name);
    if (option.value.empty() != values.empty())
        throw UsageError("--{} takes {}", name, values.empty() ? command.describe_value(option) : "True or False");
    // A list of columns is one value, even where the option may be repeated.
    if (!option.repeats || option.value == "COLUMNS")
        return command.store(option, fmt::format("{}", fmt::join(values, ",")), options);
    for (const std::string& value : values) command.store(option, value, options);
}

}  // namespace

TableRequest::TableRequest(const std::string& name, std::vector<std::string> paths, std::optional<std::string> data,
                           const Keywords& keywords) {
    const Command command = command_for(name);
    for (const auto& [keyword, values] : keywords) store_keyword(command, keyword, values, options);
    if (name == "positions") {
        const Size size = options.read.judge_size;
        options.conditions.push_back(fmt::format("width = {} and height = {}", size.width, size.height));
    }

    Surroundings surroundings = surroundings_of_process();
    // A pattern of several lines is the diagram itself.
    std::map<std::string, std::string> typed;
    for (std::string& pattern : options.patterns) {
        if (!contains(pattern, "\n")) continue;
        const std::string label = fmt::format("<diagram {}>", typed.size() + 1);
        typed[label] = std::exchange(pattern, label);
    }
    surroundings.read_file = [&, from_disk = surroundings.read_file](const std::string& path) {
        return typed.contains(path) ? typed[path] : from_disk(path);
    };
    surroundings.take_batches = [this](Job& planned, const std::vector<Field>& chosen) {
        fields = chosen;
        BackgroundRun::take_batches_of(planned);
    };
    job = make_job({command, options, surroundings});

    std::ranges::replace(paths, std::string(kStandardInput), std::string("./-"));
    inputs.paths = data ? std::vector{std::string(kStandardInput)} : std::move(paths);
    inputs.standard_input = std::move(data);
    inputs.list = options.files_from;
}

}  // namespace sgftally
