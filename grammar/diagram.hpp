// Text diagrams, as on Sensei's Library and the Go forums.
#pragma once

#include "grammar/syntax_error.hpp"

#include <vector>

namespace sgftally::grammar {

struct TextDiagram {
    std::vector<std::string> rows;  ///< one sign a point, and all of one length
    std::string_view first_row;     ///< as it is written
    bool white_first = false;       ///< of the numbered stones
    bool top_edge = false;
    bool bottom_edge = false;
    bool left_edge = false;
    bool right_edge = false;
};

/// `text` is UTF-8. Throws `SyntaxError`.
TextDiagram parse_diagram(std::string_view text);

}  // namespace sgftally::grammar
