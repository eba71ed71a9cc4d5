// The table of commands, and the way from a command with its options to a job.
#pragma once

#include "engine/job.hpp"
#include "request/options.hpp"
#include "table/table.hpp"

namespace sgftally {

/// What only a front knows.
struct Surroundings {
    const Kernel* kernel = available_kernels().data();
    bool to_terminal = false;
    bool in_color = false;
    std::size_t width = 80;
    /// For --pattern. It throws `Error` if it cannot.
    std::function<std::string(const std::string& path)> read_file{};
    /// If given, a table is not encoded. This is told its fields, and makes the job's assembler of its batches.
    std::function<void(Job&, const std::vector<Field>&)> take_batches{};
};

struct Command;

struct Request {
    const Command& command;
    const Options& options;
    const Surroundings& surroundings;
};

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
    const Table& (*table)() = nullptr;
    std::array<Example, 3> examples;
    /// Completes a job that has what all commands share.
    void (*plan)(const Request& request, Job& job);

    /// Null if it does not take it.
    [[nodiscard]] const Option* option(std::string_view option_name) const;
    [[nodiscard]] std::vector<const Option*> options() const;

    /// `a|b`, or nothing if the option's value is free.
    [[nodiscard]] std::string_view choices(const Option& option) const;

    /// What the option's value must be, in words.
    [[nodiscard]] std::string describe_value(const Option& option) const;

    /// Throws `UsageError` if the command has no such option.
    [[nodiscard]] const Option& require_option(std::string_view option_name) const;

    /// Throws `UsageError` if the option does not take the value.
    void store(const Option& option, const std::string& value, Options& options) const;
};

/// The first is the default.
std::span<const Command> all_commands();

const Command* find_command(std::string_view name);

/// Throws `UsageError` for options that do not go together, and for what only a closer look at them shows.
Job make_job(const Request& request);

}  // namespace sgftally
