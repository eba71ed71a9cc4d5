#pragma once

#include "read/reading.hpp"

namespace sgftally {

void read_sgf(Reading& reading);

/// Text between games is harmless, unless it holds moves or a game of another kind.
void inspect_gap(const Text& text, std::size_t begin, std::size_t end, Findings& findings);

}  // namespace sgftally
