// What passes between a command and `run`.
#pragma once

#include "commands/sink.hpp"
#include "table/current_game.hpp"
#include "text/buffer.hpp"

namespace sgftally {

/// Takes what a thread makes of one game: bytes, and whatever must wait for the games before it.
class Output : public ByteSink {
public:
    /// Has `action` run after those of all earlier games, and never at the same time as another. `size` is roughly the
    /// bytes that it holds. An `Error` from it is reported as this game's.
    virtual void in_order(std::function<void()> action, std::size_t size = 0) = 0;
    /// Counts the game among `Counts::passed_over`.
    virtual void pass_over() {}
};

/// What a command does during a run. Each thread has its own copy of the first two functions, so they may keep state.
/// The others are called like the actions of `Output::in_order`. It owns all that it uses, but the request and the
/// sink.
struct Work {
    /// Returns false if it leaves the game out, and has written nothing. An `Error` from it ends only that game.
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
    /// Becomes `CurrentGame::evaluate`, on any thread.
    std::function<void(CurrentGame&, Evaluations&)> evaluate{};

    std::string_view note_if_more{};  ///< is reported if a game follows a full output; `{}` is the file of the last one
    bool counts_searched = false;     ///< `Counts::searched` must leave out every copy that --unique-by finds
    bool wants_excerpts = false;      ///< messages come with a piece of their line
};

}  // namespace sgftally
