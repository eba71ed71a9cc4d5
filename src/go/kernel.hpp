// The kernels, which play many moves in one call. Each kind of CPU gets the fastest that it can run.
#pragma once

#include "go/position.hpp"
#include "go/record.hpp"

namespace sgftally {

struct Kernel {
    std::string_view name;
    int max_lines;
    /// Plays the moves of `nodes`, the first of which has the index `first_node` in its record, and ignores their
    /// setup. Writes a step for each move, and returns the end of those. The stones that come off go to `removed`, if
    /// given.
    Step* (*play)(Position& position, std::span<const Node> nodes, std::uint32_t first_node, Step* steps,
                  std::vector<Point>* removed);
};

/// The kernels that this CPU can run, fastest first. The last one takes every board.
std::span<const Kernel> available_kernels();

/// `preferred`, unless the board is too large for it.
const Kernel& kernel_for(Size size, const Kernel& preferred);

/// These exist only on x86-64. They get their instructions from attributes, not from flags for their files, because
/// inline functions that other files share must stay runnable on any CPU.
extern const Kernel kAvx512Kernel, kAvx2Kernel;

}  // namespace sgftally
