// Turns nodes in file order into the lines of a Record.
#pragma once

#include "go/record.hpp"

namespace sgftally {

/// A node that is more than the next one of a plain sequence.
struct Joint {
    enum class Kind : std::uint8_t {
        variation,     ///< the first of its parent's variations is the first child
        continuation,  ///< it follows the variations that interrupted its line, and is the first child all the same
        diagram,       ///< never the first child, and it starts from the empty board
    };

    std::uint32_t node = 0;
    std::uint32_t parent = 0;
    Kind kind = Kind::variation;
};

/// Finishes a record whose nodes stand in file order, each the child of the one before it unless `joints`
/// (sorted by node) says otherwise. Afterwards everything that `Record` promises about order holds.
void arrange_lines(Record& record, std::span<const Joint> joints = {});

}  // namespace sgftally
