// The rules of play, as interchangeable kernels that play many moves in one call.
#pragma once

#include "go/position.hpp"
#include "go/record.hpp"
#include "go/step.hpp"

namespace sgftally {

/// Consecutive nodes of a record. A kernel plays their moves, and ignores their setup.
struct Run {
    std::span<const Node> nodes;
    std::uint32_t first_node = 0;
    std::vector<Point>* removed = nullptr;  ///< if given, the stones that the moves take off are appended to it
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

}  // namespace sgftally
