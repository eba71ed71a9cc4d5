// The table of input formats.
#pragma once

#include "read/reading.hpp"

namespace sgftally {

struct Format {
    std::string_view name;
    /// Whether a file that starts with these bytes is in this format.
    bool (*recognises)(std::string_view bytes);
    /// Where the next game starts at or after `from`, or npos.
    std::size_t (*find_game)(const Text& text, std::size_t from);
    /// Where the game that starts at `begin` ends: the same answer as `read` gives, sooner.
    /// What would save `read` work is added to `parsed`, if that is given.
    std::size_t (*skim)(const Text& text, std::size_t begin, ParsedGames* parsed);
    void (*read)(Reading& reading);
    /// The encoding of the game that starts at `begin`, for its messages.
    Encoding (*encoding_of)(const Text& text, std::size_t begin);
    /// A file holds one position and no game. It is small, and is decoded before it is parsed.
    bool is_position = false;
};

const Format* find_format(std::string_view name);

const Format& judge_format();

/// Among the formats of whole games. Null if none recognises the bytes.
const Format* detect_game_format(std::string_view bytes);

/// Among the formats of one position, for text that holds no game.
const Format* detect_position_format(std::string_view text);

}  // namespace sgftally
