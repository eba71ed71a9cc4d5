// What a thread hands on, to be put in order.
#pragma once

#include "commands/selection.hpp"
#include "commands/sink.hpp"
#include "text/buffer.hpp"

namespace sgftally {

/// What one game gave, or a document's findings that are about no game. A game that gives much comes in several.
struct GameOutput {
    std::string file;
    std::optional<std::uint64_t> number{};
    bool continues = false;     ///< it is more of the same game
    bool opens_output = false;  ///< an output must exist for it, even an empty one
    bool ends_document = false;
    std::size_t bytes_end = 0;  ///< in the task's bytes; its own bytes start where the last game's end
    std::vector<std::function<void()>> actions{};
    std::vector<Message> messages{};
    Counts counts{};
    std::vector<GameKey> keys{};  ///< the game is dropped if one of them has been seen
    std::string name{};           ///< of its own output, if each game has one
    std::string player{};         ///< the name that the first --player has matched, if a person is to be told
};

/// What one task gave, or a piece of that. Where pieces end depends on the input alone, so that even the way in which
/// rows and messages interleave is the same for any number of threads.
struct TaskOutput {
    Buffer bytes{};
    std::vector<GameOutput> games{};
    std::size_t other_bytes = 0;  ///< roughly those of the actions and the messages
    bool ends_task = false;
};

}  // namespace sgftally
