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
};

const Format* find_format(std::string_view name);

/// Judge input is the exception among the formats: it is one position, and is decoded before it is parsed.
const Format& judge_format();

/// Among the formats of whole games. Null if none recognises the bytes.
const Format* detect_game_format(std::string_view bytes);

}  // namespace sgftally
