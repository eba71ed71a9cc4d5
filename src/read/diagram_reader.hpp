// Text diagrams, as patterns and as inputs. All text is UTF-8.
#pragma once

#include "go/pattern.hpp"
#include "read/reading.hpp"

#include <string_view>

namespace sgftally {

/// Whether a pattern's file holds a record or judge input, and no text diagram.
bool is_record(std::string_view text);

/// Whether text that holds no game is meant as a diagram, even a faulty one.
bool looks_like_diagram(std::string_view text);

/// Numbered stones are played in their order, and what they capture is gone. Throws `grammar::SyntaxError`.
Pattern read_pattern(std::string_view text);

/// Makes a record of one setup node from a diagram of a whole board.
void read_diagram(Reading& reading);

}  // namespace sgftally
