// A run, as the command line has settled it.
#pragma once

#include "input/walker.hpp"
#include "read/chunker.hpp"
#include "write/game_writer.hpp"
#include "write/message_writer.hpp"

#include <functional>

namespace sgftally {

struct Destination {
    int descriptor = -1;  ///< unless there is a file or a folder
    bool is_terminal = false;
    std::optional<std::string> file;
    std::optional<std::string> folder;  ///< gets a file for each document
    std::string extension;              ///< of those files
    /// For an aligned table: whether each column stands to the right.
    std::optional<std::vector<bool>> alignment;
};

struct Plan {
    Inputs inputs;
    ReadOptions read;
    std::function<std::unique_ptr<GameWriter>()> make_writer;
    Destination destination;
    bool needs_game = false;  ///< it is an error if --game leaves nothing to write
    unsigned jobs = 1;

    int message_descriptor = -1;
    MessageStyle message_style;
    bool findings_are_output = false;  ///< all of them, instead of being messages
    bool quiet = false;
    bool shows_progress = false;
};

}  // namespace sgftally
