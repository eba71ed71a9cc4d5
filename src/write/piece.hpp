// Ready-made text: formatting each number would take longer than playing the move.
#pragma once

#include "go/point.hpp"

#include <cstring>

namespace sgftally {

/// Copied whole with one store, whatever its size.
struct alignas(8) Piece {
    std::array<char, 7> text{};
    std::uint8_t size = 0;

    constexpr void add(char byte) { text.at(size++) = byte; }

    /// Needs room for `sizeof(Piece)` bytes, and returns the end of the text.
    char* put(char* at) const {
        const std::size_t length = size;
        std::memcpy(at, this, sizeof(Piece));
        return at + length;
    }
};

/// Each number that a count of points can be, with a comma after it.
extern const std::array<Piece, std::size_t{kMaxLines} * kMaxLines> kNumbers;

}  // namespace sgftally
