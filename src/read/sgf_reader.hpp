#pragma once

#include "read/reading.hpp"

namespace sgftally {

void read_sgf(Reading& reading);

/// Text between games is harmless, unless it holds moves.
void inspect_sgf_gap(std::string_view gap, std::size_t offset, Findings& findings);

}  // namespace sgftally
