// Turns nodes in file order into the lines of a Record.
#pragma once

#include "go/record.hpp"

namespace sgftally {

/// The way from a node to its parent, where that is more than the step back in a plain sequence.
struct Edge {
    enum class Kind : std::uint8_t {
        variation,     ///< the first of its parent's variations is the first child
        continuation,  ///< it follows the diagrams that interrupted its line, and is the first child all the same
        diagram,       ///< never the first child, and it starts from the empty board
    };

    std::uint32_t node = 0;
    std::uint32_t parent = 0;
    Kind kind = Kind::variation;
};

/// Finishes a record whose nodes stand in file order, each the child of the one before it unless `edges`
/// (sorted by node) says otherwise. Afterwards everything that `Record` promises about order holds.
void arrange_lines(Record& record, std::span<const Edge> edges = {});

}  // namespace sgftally
