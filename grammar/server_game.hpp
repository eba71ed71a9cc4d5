// The flat syntax that the three server formats share: header fields, then stones.
#pragma once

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
        for (const Field& field : fields) {
            if (field.key == key) return field.value;
        }
        return {};
    }
};

}  // namespace sgftally::grammar
