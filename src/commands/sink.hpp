// Where the results of a run go.
#pragma once

#include "table/table.hpp"
#include "text/message.hpp"

#include <atomic>

namespace sgftally {

/// The totals of a run, or of a part of one.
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

    /// An engine's progress. Any thread may add to these.
    struct Pace {
        std::atomic<std::uint64_t> positions_asked = 0;
        std::atomic<std::uint64_t> positions_done = 0;
        std::atomic<std::uint64_t> input_bytes = 0;  ///< of the games that have been started
    } pace;

    /// Any thread may set it to end the run.
    std::atomic<bool> has_stopped = false;
};

/// A note from the program itself, which is about no one file.
inline Message program_note(std::string text) { return {"sgftally", {{"", Severity::note}, {}, std::move(text)}}; }

}  // namespace sgftally
