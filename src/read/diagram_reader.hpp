// Text diagrams as patterns. As positions they are read through `kDiagramFormat`.
#pragma once

#include "go/pattern.hpp"

namespace sgftally {

/// Whether a pattern's file holds a record or judge input, and no text diagram.
bool is_record(std::string_view text);

/// Numbered stones are played in their order, and what they capture is gone. Throws `grammar::SyntaxError`.
Pattern read_pattern(std::string_view text);

}  // namespace sgftally
