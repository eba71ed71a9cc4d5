#pragma once

#include "go/pattern.hpp"

#include <string_view>

namespace sgftally {

/// Whether a pattern's file holds a record, and no text diagram. `text` is UTF-8.
bool is_record(std::string_view text);

/// Throws `grammar::SyntaxError`.
Pattern read_diagram(std::string_view text);

}  // namespace sgftally
