// What the threads that read games hand to the one place where the output is put in order.
#pragma once

#include "engine/key_set.hpp"
#include "text/buffer.hpp"
#include "text/message.hpp"

#include <any>

namespace sgftally {

struct Counts {
    std::uint64_t games = 0;     ///< those that --game leaves, read or not
    std::uint64_t searched = 0;  ///< given to the writer, which may still leave them out
    std::uint64_t kept = 0;      ///< read, and not left out by a selection
    std::uint64_t left_out = 0;
    std::uint64_t errors = 0;
    std::uint64_t warnings = 0;
    std::uint64_t notes = 0;
    std::uint64_t input_bytes = 0;
    std::uint64_t most_games_in_file = 0;

    Counts& operator+=(const Counts& more) {
        games += more.games;
        searched += more.searched;
        kept += more.kept;
        left_out += more.left_out;
        errors += more.errors;
        warnings += more.warnings;
        notes += more.notes;
        input_bytes += more.input_bytes;
        most_games_in_file = std::max(most_games_in_file, more.most_games_in_file);
        return *this;
    }
};

/// What one game gave, or a document beside its games. A game that gives much comes in several parts.
struct Part {
    std::string file;
    std::optional<std::uint64_t> game{};
    bool continues = false;   ///< the part before it
    bool has_output = false;  ///< even one without rows
    bool ends_document = false;
    std::size_t bytes_end = 0;       ///< in the parcel's bytes; its own start where the last part's end
    std::vector<std::any> values{};  ///< for an output that is no stream of bytes; its `Assembler` knows their type
    std::vector<Message> messages{};
    Counts counts{};
    std::vector<GameKey> keys{};  ///< the game is dropped if one of them has been seen
    std::string name{};           ///< of its own output, if each game has one
};

/// Where parcels end depends on the input alone, so that even the way in which rows and messages interleave is the
/// same for any number of threads.
struct Parcel {
    Buffer bytes{};
    std::vector<Part> parts{};
    std::size_t other_bytes = 0;  ///< roughly, of the values and the messages
    bool ends_task = false;
};

}  // namespace sgftally
