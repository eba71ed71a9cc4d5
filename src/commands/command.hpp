// What a command is, and all that passes between it and `run`. A command knows nothing of threads and files.
#pragma once

#include "go/kernel.hpp"
#include "read/engine_reply.hpp"
#include "score/score.hpp"
#include "commands/options.hpp"
#include "commands/selection.hpp"
#include "table/steps.hpp"

#include <atomic>

namespace sgftally {

/// What a run, or a part of one, has come to.
struct Counts {
    std::uint64_t games = 0;     ///< those that --game leaves, read or not
    std::uint64_t searched = 0;  ///< given to `Work::on_game`, which may still leave them out
    std::uint64_t kept = 0;      ///< read, and not left out by a selection
    std::uint64_t left_out = 0;
    std::uint64_t passed_over = 0;  ///< kept, but done by an earlier run, so that --limit does not count them
    std::uint64_t evaluated = 0;    ///< searched, and with a stored evaluation; under `Request::relies_on_evaluations`
    std::uint64_t errors = 0;
    std::uint64_t warnings = 0;
    std::uint64_t notes = 0;
    std::uint64_t input_bytes = 0;
    std::uint64_t most_games_in_file = 0;

    Counts& operator+=(const Counts& more) {
        for (const auto count :
             {&Counts::games, &Counts::searched, &Counts::kept, &Counts::left_out, &Counts::passed_over,
              &Counts::evaluated, &Counts::errors, &Counts::warnings, &Counts::notes, &Counts::input_bytes})
            this->*count += more.*count;
        most_games_in_file = std::max(most_games_in_file, more.most_games_in_file);
        return *this;
    }
};

/// Where results and messages go: files, memory or Python. It is called by one thread at a time, in the order of the
/// inputs, and reports its own failures.
class Sink {
public:
    virtual ~Sink() = default;

    /// Names the output that the next `write` starts, where there is more than one.
    virtual void begin(std::string_view /*name*/) {}
    virtual void write(std::string_view /*bytes*/) {}
    /// Takes the rows of a table in place of its text, under `Environment::wants_batches`.
    virtual void add(const Batch& /*batch*/) {}
    /// The output is whole. If nothing has been written, there is none.
    virtual void end() {}
    virtual void report(const Message& message) = 0;
    virtual void show_progress(const Counts& /*so_far*/) {}
    /// Says something to the person at once, without waiting for its turn. Any thread may call it.
    virtual void tell(const Message& /*message*/) {}

    struct EarlierOutput {
        std::string name;
        std::string bytes;
    };

    /// What an earlier run has left under this name; and where games are named, under its numbered forms too. Any
    /// thread may ask, but only one at a time.
    virtual std::vector<EarlierOutput> earlier_outputs(std::string_view /*name*/) { return {}; }
    /// Keeps the name of an `EarlierOutput` from the games of this run, which then get the next number.
    virtual void reserve(std::string_view /*name*/) {}

    /// How far an engine is. Any thread may add to these.
    struct Pace {
        std::atomic<std::uint64_t> positions_asked = 0;
        std::atomic<std::uint64_t> positions_done = 0;
        std::atomic<std::uint64_t> input_bytes = 0;  ///< of the games that have been taken up
    } pace;

    /// Any thread may set it to end the run.
    std::atomic<bool> has_stopped = false;
};

/// Takes what a thread makes of one game: bytes, and whatever must wait for the games before it.
class Output : public ByteSink {
public:
    /// Has `action` run after those of all earlier games, and beside no other. `size` is roughly the bytes that it
    /// holds. An `Error` from it is reported as this game's.
    virtual void in_order(std::function<void()> action, std::size_t size = 0) = 0;
    /// Counts the game among `Counts::passed_over`.
    virtual void pass_over() {}
};

/// What a command does during a run. Each thread has its own copy of the first two functions, which may so keep state.
/// The others are called like the actions of `Output::in_order`. It owns all that it uses, but the request and the
/// sink.
struct Work {
    /// Returns false if it leaves the game out, and has written nothing. An `Error` from it costs the one game.
    std::function<bool(CurrentGame&, Output&)> on_game{};
    /// If given, it gets all findings, and none is reported.
    std::function<void(const Message&, Output&)> on_message{};
    /// An output begins. There is one for the run, or with --output-dir for each file or game.
    std::function<void()> on_begin{};
    /// If given, it gets the threads' bytes in place of the sink.
    std::function<void(std::string_view)> on_bytes{};
    /// Whether the output takes no further game.
    std::function<bool()> is_full = [] { return false; };
    /// The output ends. The counts are those of its games.
    std::function<void(const Counts&)> on_end{};

    std::string_view note_if_more{};  ///< is told if a game follows a full output; `{}` is the file of the last one
    bool counts_searched = false;     ///< `Counts::searched` must leave out every copy that --unique-by finds
    bool wants_excerpts = false;      ///< messages come with a piece of their line
};

/// The engine is missing, has died or talks nonsense. It is no `Error`, because it ends the whole run.
class EngineFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An engine that evaluates positions, for any number of threads at once.
class Engine {
public:
    virtual ~Engine() = default;

    struct Reply {
        std::vector<Analysis> analyses;  ///< one for each position
        std::vector<std::string> warnings{};
    };

    /// Waits for the answers to one query of KataGo's, which `fields` is but for its id. Throws `Error` if the engine
    /// refuses it, or `EngineFailure`.
    virtual Reply analyze(const std::string& fields, std::size_t positions) = 0;
};

/// What a request needs to know of the program that makes it.
struct Environment {
    const Kernel* kernel = available_kernels().data();
    bool wants_batches = false;  ///< tables go to `Sink::add`, and not as text
    bool to_terminal = false;
    bool tells_person = false;  ///< messages go to a terminal
    bool in_color = false;
    std::size_t width = 80;
    /// Reads the file of a --pattern, or throws `UsageError`.
    std::function<Pattern(const std::string& path, Size judge_size)> load_pattern{};
    std::function<std::shared_ptr<Engine>(const EngineOptions&, Sink&)> make_engine{};
};

struct Command;

/// A command with its options, checked and ready to be run any number of times.
struct Request {
    enum class Split : std::uint8_t { none, by_document, by_game };

    const Command* command = nullptr;
    Options options{};
    Environment environment{};
    ReplayOptions replay{};
    Selection selection{};
    unsigned needs = needs::kNothing;    ///< of all that the selection and the command will ask of a game
    bool relies_on_evaluations = false;  ///< it orders or selects rows by them

    std::string format{};
    Split split = Split::none;           ///< what gets an output of its own
    std::optional<NameTemplate> name{};  ///< names the output of each game
    std::optional<Screen> screen{};      ///< for a picture that is text, and no SVG

    // For a table.
    std::vector<ChosenColumn> columns{};  ///< those that it shows
    TableSteps steps{};
    std::vector<Condition> conditions{};
    std::optional<Pattern> pattern{};  ///< the one whose hits are the rows

    /// If given, it is run instead when all the input is one document of judge input that was named by itself.
    std::shared_ptr<const Request> for_judge_input{};

    /// Whether it is an error to be left with no game. A table then just has no rows.
    [[nodiscard]] bool needs_game() const;
    /// The extension of the files of --output-dir, such as ".csv".
    [[nodiscard]] std::string extension() const;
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

// Steps that commands share in `prepare`.

/// One of `formats` (`a|b`): from --format, else from the extension of --output, else nothing.
/// An extension that promises another kind of file is refused.
std::optional<std::string> chosen_format(const Request& request, std::string_view formats);
/// Sets `screen` if the format is text, and else refuses --ascii.
void prepare_screen(Request& request);
/// For a command that writes games or positions: selects by the columns of `summary`, and defaults to the last move.
void prepare_games(Request& request, std::string format);

/// The record's terms for the position after a row of its current line, with those of the options in their place. The
/// game must have all its properties.
Terms terms_for(CurrentGame& game, const Position& position, const Step& row, const Counting& counting);
/// Counts by those terms, and warns if the record's are in doubt.
Score count_game(CurrentGame& game, const PositionAtMove& at, const Counting& counting);

// What `show` and `chart` share.

/// Chooses between text and SVG. Without a selection or --name, the picture is of the first game of each file.
void prepare_picture(Request& request);

/// Writes the first picture that `draw` can make, for each output.
Work draw_first_game(const Request& request, Sink& sink, std::function<std::string(CurrentGame&)> draw);

/// Gives a picture's heading, and warns of any text in it that may be garbled.
Heading heading_of(CurrentGame& game);

namespace commands::show {

/// As text or as SVG, as the request has it.
std::string picture_of(const Request& request, CurrentGame& game, const BoardContent& content);

}  // namespace commands::show

}  // namespace sgftally
