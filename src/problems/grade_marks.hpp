// The ways in which authors and programs mark a line of a problem as right or wrong.
#pragma once

#include "go/record.hpp"

namespace sgftally {

enum class Grade : std::uint8_t { none, right, wrong };

/// What a node's own properties say of the solver's play: its comment, its name, TE, BM and WV.
Grade grade_marked_in(const Record& record, std::uint32_t node, Color solver);

}  // namespace sgftally
