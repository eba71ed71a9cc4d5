// GIB, NGF and UGF, the formats of three Go servers. All are read line by line, into header fields and then stones.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sgftally::grammar {

struct Field {
    std::string_view key;
    std::string_view value;
};

struct Play {
    enum class Kind : std::uint8_t { black, white, black_setup, white_setup, pass };

    std::string_view written;
    Kind kind = Kind::pass;
    int col = 0;  ///< from 0, and not checked against the board
    int row = 0;
};

struct ServerGame {
    std::size_t size = 0;  ///< the bytes that the game takes, up to the next game
    std::vector<Field> fields;
    std::vector<Play> plays;
    std::vector<std::string_view> broken_lines;  ///< they start like a move and are none
    bool closed = true;
    std::string_view end_of_moves;  ///< the line that closes them, in a format that has one

    /// The first value of `key`, or nothing.
    [[nodiscard]] std::string_view operator[](std::string_view key) const {
        const auto found = std::ranges::find(fields, key, &Field::key);
        return found == fields.end() ? std::string_view() : found->value;
    }
};

// Tygem's GIB.
bool looks_like_gib(std::string_view text);

/// Parses the game at the start of `text`. The handicap comes as the field `INI`.
ServerGame parse_gib(std::string_view text);

// WBaduk's NGF.
bool looks_like_ngf(std::string_view text);

/// Parses the game at the start of `text`. The header goes by line number; the fields are named `title`, `size`,
/// `white`, `black`, `handicap`, `komi`, `date`, `result` and `moves`.
ServerGame parse_ngf(std::string_view text);

// Pandanet's UGF and UGI.
bool looks_like_ugf(std::string_view text);

/// Parses the game at the start of `text`. Rows are as written, whichever edge they count from.
ServerGame parse_ugf(std::string_view text);

}  // namespace sgftally::grammar
