// What a command is. A command knows nothing of threads and files.
#pragma once

#include "commands/request.hpp"
#include "commands/work.hpp"

#include <atomic>

namespace sgftally {

struct Example {
    std::string_view line;
    std::string_view purpose;
};

struct Command {
    std::string_view name;
    std::string_view arguments = "[INPUT]...";  ///< in the usage line
    std::string_view summary;
    std::string_view description;
    std::string_view formats{};  ///< `a|b`, for --format; the first is the default
    std::array<Example, 3> examples;
    unsigned options;  ///< the groups that it `takes`
    const Table* table = nullptr;
    /// Checks that the options go together, and completes the request. Mistakes throw `UsageError`.
    void (*prepare)(Request& request);
    Work (*work)(const Request& request, Sink& sink);

    [[nodiscard]] std::vector<const Option*> own_options() const;
    /// The option's values as `a|b`, or nothing if its value is free.
    [[nodiscard]] std::string_view choices(const Option& option) const;
    /// What the option's value must be, in words.
    [[nodiscard]] std::string describe_value(const Option& option) const;
    /// Throws `UsageError` if the command has no such option.
    [[nodiscard]] const Option& require_option(std::string_view option_name) const;
    /// Throws `UsageError` if the option does not take the value.
    void store(const Option& option, const std::string& value, Options& into) const;
};

/// The first command is the one that runs when none is named.
std::span<const Command> all_commands();
const Command* find_command(std::string_view name);
/// A command that only Python has: `moves` with each board as planes of bytes.
const Command& positions_command();

/// Checks the options against the command, and works out what a run needs. Mistakes throw `UsageError`.
Request make_request(const Command& command, Options options, Environment environment);

}  // namespace sgftally
