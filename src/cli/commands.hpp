// The table of commands.
#pragma once

#include "cli/options.hpp"
#include "run/plan.hpp"

namespace sgftally {

struct Example {
    std::string_view line;
    std::string_view purpose;
};

struct Command {
    std::string_view name;
    std::string_view arguments;  ///< in the usage line
    std::string_view summary;
    std::string_view description;
    std::string_view own_options;  ///< parted by blanks, beside those that every command takes
    std::string_view formats;      ///< `a|b`, for --format; the first is the default
    std::optional<Table> table;
    std::array<Example, 3> examples;
    /// Completes a plan that has what all commands share. Throws `UsageError`.
    void (*complete)(const Command& command, const Options& options, Plan& plan);

    [[nodiscard]] bool takes(const Option& option) const;

    /// `a|b`, or nothing if the option's value is free.
    [[nodiscard]] std::string_view choices(const Option& option) const;
};

/// The first is the default.
std::span<const Command* const> all_commands();

const Command* find_command(std::string_view name);

extern const Command kMovesCommand;
extern const Command kSummaryCommand;
extern const Command kChainsCommand;
extern const Command kCheckCommand;
extern const Command kConvertCommand;
extern const Command kShowCommand;
extern const Command kChartCommand;
extern const Command kReportCommand;

}  // namespace sgftally
