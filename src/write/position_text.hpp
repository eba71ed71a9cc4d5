// One position as plain text.
#pragma once

#include "go/position.hpp"

#include <string>

namespace sgftally {

/// Black's stones on one line and White's on the next, in reading order.
std::string judge_text(const Position& position);

}  // namespace sgftally
