#include "cli/command_line.hpp"

#include "system/system.hpp"
#include "text/wording.hpp"

#include <fmt/ranges.h>
#include <boost/program_options.hpp>

#include <set>

namespace sgftally {
namespace {

namespace po = boost::program_options;

bool looks_like_option(std::string_view word) { return word.size() > 1 && word.front() == '-'; }

/// Takes a whole run of paths. The library would take them one by one from the front, in quadratic time.
std::vector<po::option> take_paths(std::vector<std::string>& words) {
    // It also asks about a single word to learn whether an option's value is missing, and must then hear nothing.
    if (words.size() == 1) return {};
    const auto end = std::ranges::find_if(words, looks_like_option);
    std::vector<po::option> paths;
    for (auto word = words.begin(); word != end; ++word) {
        paths.emplace_back("", std::vector{*word}).original_tokens = {*word};
    }
    words.erase(words.begin(), end);
    return paths;
}

std::vector<po::option> split_words(const std::vector<std::string>& words) {
    po::options_description description;
    std::set<std::string_view> described;
    for (const Option& option : all_options()) {
        if (!described.insert(option.name).second) continue;
        const std::string names =
            option.letter == 0 ? std::string(option.name) : fmt::format("{},{}", option.name, option.letter);
        if (option.value.empty()) {
            description.add_options()(names.c_str(), "");
        } else {
            description.add_options()(names.c_str(), po::value<std::string>());
        }
    }
    try {
        const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
        return po::command_line_parser(words)
            .options(description)
            .style(style)
            .extra_style_parser(take_paths)
            .allow_unregistered()
            .run()
            .options;
    } catch (const po::error& error) {
        throw UsageError("{}", error.what());
    }
}

/// `sgftally sumary a.sgf` and `sgftally -q summary a.sgf` would otherwise give the wrong table.
void refuse_lost_command(const std::vector<po::option>& words) {
    const auto first_input = std::ranges::find(words, "", &po::option::string_key);
    if (first_input == words.end() || status_of(first_input->value.front()).id) return;
    // After an unknown option, the word may be its value.
    if (std::ranges::any_of(words.begin(), first_input, &po::option::unregistered)) return;
    const std::string& word = first_input->value.front();
    if (find_command(word) != nullptr) throw UsageError("the command comes first: sgftally {} ...", word);
    std::vector<std::string_view> names;
    for (const Command& command : all_commands()) names.push_back(command.name);
    const std::optional<std::string_view> near = nearest_name(word, names, word.size() <= 3 ? 1 : 2);
    if (near && word.find_first_of("./") == std::string::npos) {
        throw UsageError("{} is no command and no file; did you mean {}?", quote(word), *near);
    }
}

void store(const Command& command, const Option& option, const po::option& given, Options& options) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    // A condition may start with a minus.
    if (given.original_tokens.size() > 1 && looks_like_option(value) && !is_digit(value[1]) &&
        value.find_first_of(" <>=") == std::string::npos)
        throw UsageError("--{} needs a value: {}", option.name, command.describe_value(option));
    command.store(option, value, options);
}

constexpr std::size_t kHelpWidth = 80;

/// `start`, and then `text` in lines that are indented by `indent`.
std::string paragraph(std::string start, std::string_view text, std::size_t indent = 0) {
    std::string done;
    std::string line = std::move(start);
    if (!line.empty() && line.size() + 2 > indent) done = std::exchange(line, "") + '\n';
    line.resize(indent, ' ');
    for (const std::string_view word : split(text, ' ')) {
        if (line.size() > indent && line.size() + 1 + word.size() > kHelpWidth)
            done += std::exchange(line, std::string(indent, ' ')) + '\n';
        line.append(line.size() > indent ? " " : "").append(word);
    }
    return done + line + '\n';
}

std::string options_help(const Command& command) {
    constexpr std::size_t kIndent = 26;
    std::string text;
    for (const Option* own : command.own_options()) {
        const Option& option = *own;
        const std::string_view choices = command.choices(option);
        const std::string names =
            std::string(option.letter == 0 ? 6 : 2, ' ') + option.spelled(choices.empty() ? option.value : choices);
        text += paragraph(names, option.help, kIndent);
    }
    return text;
}

std::string examples_help(std::span<const Example> examples) {
    std::string text = "Examples:\n";
    for (const auto& [line, purpose] : examples) text += fmt::format("  {}\n      {}\n", line, purpose);
    return text;
}

}  // namespace

Options parse_options(const Command& command, const std::vector<std::string>& words, bool names_command) {
    Options options;
    options.names_command = names_command;
    std::set<std::string_view> seen;
    std::vector<po::option> split_up = split_words(words);
    // Before the options, which may be those of the command that was meant.
    if (!names_command) refuse_lost_command(split_up);
    for (po::option& given : split_up) {
        if (given.string_key.empty()) {
            std::ranges::move(expand_wildcards(path_from_user(given.value.front())),
                              std::back_inserter(options.inputs));
            continue;
        }
        if (given.string_key.starts_with('-')) throw UsageError("there is no option {}", given.string_key);
        const Option& option = command.require_option(given.string_key);
        if (!seen.insert(option.name).second && !option.value.empty() && !option.repeats)
            throw UsageError("--{} is given twice", option.name);
        store(command, option, given, options);
    }
    for (std::string& path : options.patterns) path = path_from_user(path);
    for (std::optional<std::string>* path :
         {&options.output, &options.output_dir, &options.files_from, &options.name}) {
        if (*path) *path = path_from_user(**path);
    }
    return options;
}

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
        kPurpose, paragraph("", kAbout), commands, options_help(all_commands().front()), examples_help(kExamples));
}

std::string command_help(const Command& command) {
    return fmt::format("Usage: sgftally {} [OPTION]... {}\n\n{}\nOptions:\n{}\n{}", command.name, command.arguments,
                       paragraph("", command.description), options_help(command), examples_help(command.examples));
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
