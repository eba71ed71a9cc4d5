// One position as plain text.
#pragma once

#include "go/pattern.hpp"

#include <string>

namespace sgftally {

/// Black's stones on one line and White's on the next, in reading order.
std::string judge_text(const Position& position);

/// As on Sensei's Library, where it is a picture, and as --pattern reads it. `title` is one line.
std::string diagram_text(const Pattern& pattern, std::string_view title);

}  // namespace sgftally
