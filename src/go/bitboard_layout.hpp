// How a board of up to 19x19 lies in 512 bits: three rows to a lane, each followed by two bits that stay clear.
// The last lane is empty.
#pragma once

#include "go/point.hpp"

#include <bit>
#include <vector>

namespace sgftally::bitboard {

using Lanes = std::array<std::uint64_t, 8>;

inline constexpr int kLines = 19;
inline constexpr int kRowsPerLane = 3;
inline constexpr int kRowBits = 21;

constexpr void add_row(Lanes& lanes, int row, std::uint64_t bits) {
    lanes[static_cast<std::size_t>(row / kRowsPerLane)] |= bits << row % kRowsPerLane * kRowBits;
}

constexpr std::uint64_t row_of(const Lanes& lanes, int row) {
    return lanes[static_cast<std::size_t>(row / kRowsPerLane)] >> row % kRowsPerLane * kRowBits & ((1U << kLines) - 1);
}

/// Out of line, since it is seldom wanted and would crowd the kernels.
[[gnu::noinline]] inline void append_points(const Lanes& lanes, std::vector<Point>& points) {
    int first_row = 0;
    for (std::uint64_t bits : lanes) {
        for (; bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            points.push_back(Point::at(first_row + (bit / kRowBits), bit % kRowBits));
        }
        first_row += kRowsPerLane;
    }
}

/// For each row: `own` in it, and `beside` in the rows above and below.
constexpr std::array<Lanes, kLines> row_patterns(std::uint64_t own, std::uint64_t beside) {
    std::array<Lanes, kLines> patterns{};
    for (int row = 0; row < kLines; ++row) {
        Lanes& lanes = patterns[static_cast<std::size_t>(row)];
        if (row > 0) add_row(lanes, row - 1, beside);
        add_row(lanes, row, own);
        add_row(lanes, row + 1, beside);
    }
    return patterns;
}

alignas(sizeof(Lanes)) inline constexpr auto kRowStarts = row_patterns(1, 0);

/// The neighbours of column 1, since column 0 has no bit to its left.
alignas(sizeof(Lanes)) inline constexpr auto kCrosses = row_patterns(0b101, 0b010);

}  // namespace sgftally::bitboard
