#pragma once

#include "commands/engine.hpp"
#include "commands/options.hpp"
#include "commands/selection.hpp"
#include "commands/sink.hpp"
#include "draw/diagram.hpp"
#include "go/kernel.hpp"
#include "table/arranger.hpp"

namespace sgftally {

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
    /// Calls the job with each number below the count. It takes on idle cores, until `most_threads` are at such work.
    std::function<void(std::optional<unsigned> most_threads, std::size_t count,
                       const std::function<void(std::size_t)>& job)>
        share_work = [](auto /*most_threads*/, std::size_t count, const auto& job) {
            for (std::size_t number = 0; number < count; ++number) job(number);
        };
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
    Arrangement arrangement{};
    std::vector<Condition> conditions{};
    std::optional<Pattern> pattern{};  ///< the one whose hits are the rows

    /// If given, it is run instead when all the input is one document of judge input that was named by itself.
    std::shared_ptr<const Request> for_judge_input{};

    /// Whether it is an error to be left with no game. A table then just has no rows.
    [[nodiscard]] bool needs_game() const;
    /// The extension of the files of --output-dir, such as ".csv".
    [[nodiscard]] std::string extension() const;
};

}  // namespace sgftally
