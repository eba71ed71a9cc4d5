#pragma once

#include "text/finding.hpp"
#include "text/place.hpp"

namespace sgftally {

/// A finding, with all that says where it is.
struct Message {
    std::string file;
    Finding finding;
    std::optional<std::uint64_t> game{};
    std::optional<Place> place{};
    std::optional<Excerpt> excerpt{};
    bool names_game = true;  ///< in the sentence; judge input is no game to its reader
};

/// "a.sgf:2:2: warning: game 1, move 2: ... [occupied]" and a line end; then the excerpt with a caret, if it has one.
std::string sentence_of(const Message& message, bool in_color = false);

}  // namespace sgftally
