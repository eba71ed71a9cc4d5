#include "cli/command_line.hpp"

#include "system/system.hpp"
#include "text/ascii.hpp"
#include "text/wording.hpp"

#include <boost/program_options.hpp>

namespace sgftally {
namespace {

namespace po = boost::program_options;

bool looks_like_option(std::string_view word) { return word.size() > 1 && word.front() == '-'; }

/// Takes a whole run of paths. The library would take them one by one from the front, in quadratic time.
std::vector<po::option> take_paths(std::vector<std::string>& words) {
    // The library also passes a single word, to learn whether an option's value is missing. That is no path.
    if (words.size() == 1) return {};
    const auto end = std::ranges::find_if(words, looks_like_option);
    std::vector<po::option> paths;
    for (const std::string& word : std::span(words.begin(), end)) {
        po::option& path = paths.emplace_back("", std::vector{word});
        path.original_tokens = {word};
    }
    words.erase(words.begin(), end);
    return paths;
}

/// The library lets an option repeat if its value is a vector. A flag may always repeat.
po::value_semantic* value_of(const Option& option) {
    if (option.value.empty()) return po::value<std::vector<std::string>>()->zero_tokens();
    if (option.repeats) return po::value<std::vector<std::string>>();
    return po::value<std::string>();
}

/// Other commands' options are included, so that one of them can be refused with the names of those commands.
po::options_description describe_options(const Command& command) {
    po::options_description description;
    const auto add = [&](const Option& option) {
        std::string names(option.name);
        if (description.find_nothrow(names, false) != nullptr) return;
        if (option.letter != 0) names += {',', option.letter};
        description.add_options()(names.c_str(), value_of(option));
    };
    for (const Option* own : command.own_options()) add(*own);
    for (const Option& option : all_options()) add(option);
    return description;
}

/// `word` is the first input, where no command is named. Without this, `sgftally sumary a.sgf` and
/// `sgftally -q summary a.sgf` would give the default command's table.
void refuse_if_meant_as_command(const std::string& word) {
    if (status_of(word).id) return;
    if (find_command(word) != nullptr) throw UsageError("the command comes first: sgftally {} ...", word);
    if (word.find_first_of("./") != std::string::npos) return;

    std::vector<std::string_view> names;
    for (const Command& command : all_commands()) names.push_back(command.name);
    const std::size_t most_edits = word.size() <= 3 ? 1 : 2;  // two edits turn a short word into almost anything
    if (const std::optional<std::string_view> nearest = nearest_name(word, names, most_edits))
        throw UsageError("{} is no command and no file; did you mean {}?", quote(word), *nearest);
}

/// `word` is as it was typed: `--colums`, `--colums=move`, `-x`, or `-qx`.
[[noreturn]] void refuse_unknown_option(const Command& command, const po::options_description& description,
                                        const std::string& word) {
    if (word.starts_with("--")) {
        const std::string name = word.substr(0, word.find('=')).substr(2);
        std::ignore = command.require_option(name);  // it throws, and suggests a name
    }
    for (const char letter : word.substr(1)) {
        const std::string name{'-', letter};
        if (description.find_nothrow(name, false) == nullptr) throw UsageError("there is no option {}", name);
    }
    throw UsageError("there is no option {}", word);
}

/// In `--output --typo`, the library takes the second word for the value. A number or a condition may start with a
/// minus.
bool is_option_taken_as_value(const po::option& given) {
    if (given.original_tokens.size() < 2) return false;
    const std::string& value = given.value.front();
    return looks_like_option(value) && !is_digit(value[1]) && value.find_first_of(" <>=") == std::string::npos;
}

void store_option(const Command& command, const po::option& given, Options& options) {
    const Option& option = command.require_option(given.string_key);
    if (is_option_taken_as_value(given))
        throw UsageError("--{} needs a value: {}", option.name, command.describe_value(option));
    command.store(option, given.value.empty() ? "" : given.value.front(), options);
}

void normalise_paths(Options& options) {
    for (std::string& path : options.patterns) path = path_from_user(path);
    for (std::optional<std::string>* path :
         {&options.output, &options.output_dir, &options.files_from, &options.name}) {
        if (*path) *path = path_from_user(**path);
    }
}

Options options_from(const Command& command, const po::parsed_options& parsed, bool names_command) {
    const auto is_input = [](const po::option& given) { return given.string_key.empty(); };
    // This comes before the options, which may be those of the command that was meant.
    const auto first_input = std::ranges::find_if(parsed.options, is_input);
    if (!names_command && first_input != parsed.options.end()) refuse_if_meant_as_command(first_input->value.front());

    Options options;
    options.names_command = names_command;
    for (const po::option& given : parsed.options) {
        if (is_input(given)) {
            std::ranges::move(expand_wildcards(path_from_user(given.value.front())),
                              std::back_inserter(options.inputs));
        } else {
            store_option(command, given, options);
        }
    }
    normalise_paths(options);
    return options;
}

}  // namespace

Options parse_options(const Command& command, const std::vector<std::string>& words, bool names_command) {
    constexpr int kStyle = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    const po::options_description description = describe_options(command);
    try {
        const po::parsed_options parsed =
            po::command_line_parser(words).options(description).style(kStyle).extra_style_parser(take_paths).run();
        Options options = options_from(command, parsed, names_command);
        po::variables_map values;
        po::store(parsed, values);  // refuses repeated options
        return options;
    } catch (const po::unknown_option& error) {
        if (!names_command && !looks_like_option(words.front())) refuse_if_meant_as_command(words.front());
        refuse_unknown_option(command, description, error.get_option_name());
    } catch (const po::multiple_occurrences& error) {
        throw UsageError("{} is given twice", error.get_option_name());
    } catch (const po::error& error) {
        throw UsageError("{}", error.what());
    }
}

}  // namespace sgftally
