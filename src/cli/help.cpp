#include "cli/help.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

constexpr std::size_t kHelpWidth = 80;

std::string paragraph(std::string_view text) {
    return fmt::format("{}\n", fmt::join(wrap_words(text, kHelpWidth), "\n"));
}

/// The option's names on the left, and what it does on the right. Program_options could lay this out, but it can only
/// spell the names as `-o [ --output ]`, which is not how the manual, the man page or other programs spell them.
std::string option_help(const Command& command, const Option& option) {
    constexpr std::size_t kNamesWidth = 26;
    constexpr std::size_t kLeastGap = 2;
    const std::string_view choices = command.choices(option);
    const std::string_view indent = option.letter == 0 ? "      " : "  ";  // so that the long names line up
    std::string names = fmt::format("{}{}", indent, option.spelled(choices.empty() ? option.value : choices));

    std::string text;
    if (names.size() + kLeastGap > kNamesWidth) {
        text = names + '\n';
        names.clear();
    }
    for (const std::string& line : wrap_words(option.help, kHelpWidth - kNamesWidth)) {
        text += fmt::format("{:{}}{}\n", names, kNamesWidth, line);
        names.clear();
    }
    return text;
}

std::string options_help(const Command& command) {
    std::string text;
    for (const Option* option : command.own_options()) text += option_help(command, *option);
    return text;
}

std::string examples_help(std::span<const Example> examples) {
    std::string text = "Examples:\n";
    for (const auto& [line, purpose] : examples) text += fmt::format("  {}\n      {}\n", line, purpose);
    return text;
}

}  // namespace

std::string general_help() {
    constexpr std::array kExamples{Example{R"(printf '0 5 8 9 9 10\n5 0 9 9 9 8\n' | sgftally)",
                                           "judge input: Black's stones, then White's; the answer is 8 7"},
                                   Example{"sgftally games.zip -o moves.csv", "every move of every game, as CSV"},
                                   Example{"sgftally show -m 50 game.sgf", "the board after move 50"}};
    std::string commands;
    for (const Command& command : all_commands()) commands += fmt::format("  {:15}{}\n", command.name, command.summary);
    return fmt::format(
        "sgftally: {}\n\nUsage: sgftally [COMMAND] [OPTION]... [INPUT]...\n\n{}\nCommands:\n{}\n"
        "Options of moves, the default command:\n{}\n{}\nEach command has its own help: sgftally show --help\n",
        kPurpose, paragraph(kAbout), commands, options_help(all_commands().front()), examples_help(kExamples));
}

std::string command_help(const Command& command) {
    return fmt::format("Usage: sgftally {} [OPTION]... {}\n\n{}\nOptions:\n{}\n{}", command.name, command.arguments,
                       paragraph(command.description), options_help(command), examples_help(command.examples));
}

std::string columns_help(const Table& table) {
    const std::vector<std::string_view> defaults = split(table.default_columns, ',');
    std::string text;
    std::vector<std::string_view> only_by_name;
    for (const Column* column : table.columns) {
        if (!column->is_in_all) only_by_name.push_back(column->name);
        const bool is_default = std::ranges::count(defaults, column->name) > 0;
        text += fmt::format("{:22}{:2}{:9}{}\n", column->name, is_default ? "*" : "", type_name(column->type),
                            column->help);
    }
    return fmt::format("{}\n* in the default. `all` is every column{}{}.\n", text, only_by_name.empty() ? "" : " but ",
                       fmt::join(only_by_name, ", "));
}

}  // namespace sgftally
