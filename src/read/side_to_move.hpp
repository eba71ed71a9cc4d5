// Whose turn it is in a position of a record.
#pragma once

#include "go/record.hpp"

namespace sgftally {

/// What the node's PL says, or no colour.
Color stated_side(const Record& record, std::uint32_t node);

/// What PL says since the last of this many moves of a line, or no colour.
Color stated_side(const Record& record, std::uint32_t line, std::uint32_t moves);

/// Whose turn it is after this many moves of a line: as PL says, else whoever moves next, else the side that did not
/// move last. No colour if there is neither a PL nor a move.
Color side_to_move(const Record& record, std::uint32_t line, std::uint32_t moves);

}  // namespace sgftally
