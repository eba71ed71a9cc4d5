// The command line: from its words to a request, its inputs and a sink, and from the counts to the exit status.
#include "cli/command_line.hpp"
#include "cli/file_sink.hpp"
#include "cli/help.hpp"
#include "run/run.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace sgftally {
namespace {

enum Status : std::uint8_t { success = 0, failure = 1, wrong_usage = 2 };

void complain(std::string_view text) { tell_user(fmt::format("sgftally: {}\n", printable(text, "\n"))); }

Status print_answer(std::string_view text) {
    const std::error_code cause = write_to(Stream::output, text);
    if (cause) complain("standard output: " + cause.message());
    return cause ? failure : success;
}

/// `choice` is that of --color.
bool wants_color(std::string_view choice, bool to_terminal) {
    if (choice != "auto") return choice == "always";
    return to_terminal && environment_variable("NO_COLOR").empty() && environment_variable("TERM") != "dumb";
}

/// Whether both lines of stones have been typed. A pasted heading, such as "Input", is not one of them.
bool is_whole_judge_input(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    lines.pop_back();
    const bool has_heading = !lines.empty() && !trim(lines.front()).empty() && !kJudgeFormat.recognises(lines.front());
    if (lines.size() < (has_heading ? 3 : 2)) return false;
    return detect_game_format(text) == nullptr && (trim(text).empty() || kJudgeFormat.recognises(text));
}

/// Reads from the person at the terminal: two lines of judge input, or anything else to its end.
std::string read_typed_input() {
    tell_user(
        fmt::format("Reading standard input. Type Black's stones on one line and White's on the next, as pairs\n"
                    "of row and column; or paste a game and press {}. For help: sgftally --help\n",
                    kKeysToEndInput));
    std::string text;
    FileSource terminal{std::string(kStandardInput)};
    constexpr std::size_t kMostJudgeLines = 3;  // a heading, and a line for each colour
    for (std::size_t lines = 0;; ++lines) {
        if (lines <= kMostJudgeLines && is_whole_judge_input(text)) break;
        const std::string_view line = terminal.peek(1);
        if (line.empty()) break;
        text += line;
        terminal.skip(line.size());
    }
    return text;
}

/// Refuses inputs that cannot all be read, or that the output would replace.
Inputs inputs_of(const Options& options) {
    Inputs inputs{options.inputs, options.files_from};
    if (inputs.paths.empty() && !inputs.list) inputs.paths.emplace_back(kStandardInput);
    const bool is_input = std::ranges::count(inputs.paths, kStandardInput) > 0;
    const bool is_list = inputs.list == kStandardInput;
    if (is_input && is_list) throw UsageError("standard input cannot be both an input and the list for --files-from");
    const auto as_pattern = std::ranges::count(options.patterns, kStandardInput);
    if (as_pattern > 1 || (as_pattern == 1 && (is_input || is_list)))
        throw UsageError("standard input cannot be both a pattern and an input");

    const std::optional<std::string> file = output_path(options);
    const FileStatus output = file ? status_of(*file) : status_of(Stream::output);
    if (output.kind == FileStatus::file && !options.output_dir) inputs.output = output.id;
    const auto is_output = [&](const std::string& path) {
        return inputs.output ? status_of(path).id == inputs.output : path == file && !output.id;
    };
    if (file && (std::ranges::any_of(inputs.paths, is_output) || std::ranges::any_of(options.patterns, is_output) ||
                 (inputs.list && is_output(*inputs.list))))
        throw UsageError("--output {} is also an input; write to another file", *file);
    return inputs;
}

/// Makes the folder of --output-dir, and keeps the walk out of it. If it has files already, some may be inputs. Then
/// this returns the sorted identities of all the inputs.
std::vector<FileId> prepare_folder(const std::string& folder, const Options& options, Inputs& inputs) {
    std::ignore = make_folders(folder);  // a failure is reported when a file is written
    inputs.output_dir = status_of(folder + '/').id;
    std::vector<FileId> ids;
    if (is_empty_folder(folder)) return ids;
    const auto add = [&](const std::string& path) {
        if (const std::optional<FileId> id = status_of(path).id) ids.push_back(*id);
    };
    std::ranges::for_each(options.patterns, add);
    if (inputs.list) {
        add(*inputs.list);
        // A list on a pipe could not be walked twice. A list that cannot be read is reported by the run.
        try {
            inputs.in_memory.emplace(*inputs.list, FileSource(*inputs.list).read_all(std::string::npos));
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
        }
    }
    for (Walker walker(inputs); const std::optional<InputFile> file = walker.next();) add(file->path);
    std::ranges::sort(ids);
    return ids;
}

Environment environment_of(const Options& options) {
    Environment environment = process_environment();
    const std::optional<std::string> file = output_path(options);
    environment.to_terminal = !options.output_dir && (file ? is_terminal(*file) : is_terminal(Stream::output));
    environment.in_color = wants_color(options.color, environment.to_terminal);
    const std::size_t width =
        terminal_width() > 0 ? terminal_width() : to_number<std::size_t>(environment_variable("COLUMNS")).value_or(0);
    if (width > 0) environment.width = width;
    environment.tells_person = is_terminal(Stream::errors);
    return environment;
}

Counts run_command(const Command& command, const Options& options) {
    Inputs inputs = inputs_of(options);
    const Environment environment = environment_of(options);
    const Request request = make_request(command, options, environment);

    std::vector<FileId> input_ids;
    if (options.output_dir) input_ids = prepare_folder(*options.output_dir, options, inputs);
    if (std::ranges::count(inputs.paths, kStandardInput) > 0 && is_terminal(Stream::input))
        inputs.in_memory.emplace(kStandardInput, read_typed_input());
    const bool to_person = environment.tells_person;
    Progress progress(inputs, to_person && !options.quiet && environment_variable("TERM") != "dumb");
    FileSink sink(request, std::move(input_ids), progress, wants_color(options.color, to_person));
    Counts counts;
    if (!sink.has_stopped) counts = run(request, inputs, sink);
    counts.errors += sink.failures();
    return counts;
}

Status carry_out(const Command& command, const Options& options) {
    if (options.help) return print_answer(options.names_command ? command_help(command) : general_help());
    if (options.version) return print_answer(fmt::format("sgftally {}\n", kVersion));
    if (options.columns == "help") return print_answer(columns_help(*command.table));

    const Counts counts = run_command(command, options);
    const bool is_check = command.name == "check";
    if (is_check) {
        tell_user(fmt::format("{}, {}, {}{}\n", counted(counts.games, "game"), counted(counts.errors, "error"),
                              counted(counts.warnings, "warning"),
                              options.read.notes ? ", " + counted(counts.notes, "note") : ""));
    }
    const bool fails_on_warnings = options.strict || is_check;
    return counts.errors > 0 || (fails_on_warnings && counts.warnings > 0) ? failure : success;
}

int run_program(std::vector<std::string> words) {
    prepare_process();
    if (!words.empty() && words.front() == "help" && !status_of("help").id) {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    const Command* const named = words.empty() ? nullptr : find_command(words.front());
    if (named != nullptr) words.erase(words.begin());
    const Command& command = named != nullptr ? *named : all_commands().front();
    try {
        return carry_out(command, parse_options(command, words, named != nullptr));
    } catch (const UsageError& error) {
        complain(error.what());
        tell_user(fmt::format("Try 'sgftally {}--help'.\n", named != nullptr ? fmt::format("{} ", command.name) : ""));
        return wrong_usage;
    } catch (const std::bad_alloc&) {
        tell_user("sgftally: out of memory\n");
    } catch (const std::exception& error) {
        complain(error.what());
    }
    return failure;
}

}  // namespace

}  // namespace sgftally

int main(int count, char** words) { return sgftally::run_program(sgftally::program_arguments(count, words)); }
