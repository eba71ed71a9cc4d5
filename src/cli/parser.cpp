#include "cli/command_line.hpp"
#include "commands/options.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/display.hpp"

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
            std::ranges::move(given.value, std::back_inserter(options.inputs));
            continue;
        }
        if (given.string_key.starts_with('-')) throw UsageError("there is no option {}", given.string_key);
        const Option& option = command.require_option(given.string_key);
        if (!seen.insert(option.name).second && !option.value.empty() && !option.repeats)
            throw UsageError("--{} is given twice", option.name);
        store(command, option, given, options);
    }
    return options;
}

}  // namespace sgftally
