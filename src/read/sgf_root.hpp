#pragma once

#include "read/sgf_encoding.hpp"

namespace sgftally {

/// What must be known before a game's points can be read. It may stand anywhere before the first variation ends.
struct SgfRoot {
    Size size;
    int handicap = 0;
    std::uint32_t handicap_offset = 0;
    bool from_fox = false;
    bool allows_suicide = false;
};

/// Throws `Error` for another game than Go, and for a board that cannot be.
SgfRoot read_sgf_root(const Reading& reading, SgfSyntax& syntax);

}  // namespace sgftally
