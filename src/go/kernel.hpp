// The rules of play, as interchangeable kernels that play many moves in one call.
#pragma once

#include "go/position.hpp"
#include "go/record.hpp"

namespace sgftally {

/// What one move did.
struct Step {
    enum Fault : std::uint8_t { occupied = 1, suicide = 2, ko = 4 };

    std::uint32_t node = 0;
    Move move;
    std::uint8_t faults = 0;
    PerColor<std::uint16_t> liberties{};
    std::uint16_t captured = 0;  ///< enemy stones
    std::uint16_t lost = 0;      ///< own stones, by suicide

    bool operator==(const Step&) const = default;
};

/// The counts that take more than the totals to work out.
struct Census {
    PerColor<std::uint64_t> prisoners{};
    PerColor<std::uint16_t> stones{};
    PerColor<std::uint16_t> chains{};
    PerColor<std::uint16_t> chains_in_atari{};
    std::uint16_t mutual_liberties = 0;
    std::uint16_t chain_stones = 0;  ///< of the chain that holds the stone just played
    std::uint16_t chain_liberties = 0;

    bool operator==(const Census&) const = default;
};

/// Consecutive nodes of a record. A kernel plays their moves, and ignores their setup.
struct Run {
    std::span<const Node> nodes;
    std::uint32_t first_node = 0;
};

struct Kernel {
    std::string_view name;
    int max_lines;
    /// Writes one step for each node that has a move, and returns the end of what it wrote.
    Step* (*play)(Position& position, Run run, Step* steps);
};

/// The kernels that this CPU can run, fastest first. The last one takes every board.
std::span<const Kernel> available_kernels();

/// `preferred`, unless the board is too large for it.
const Kernel& kernel_for(Size size, const Kernel& preferred);

/// Like `Kernel::play`, with a census after each move.
Step* play_with_census(Position& position, Run run, Step* steps, Census* census);

Census census_of(const Position& position);

}  // namespace sgftally
