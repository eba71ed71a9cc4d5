// The moves that were played next in a pattern, drawn as text or as SVG.
#pragma once

#include "draw/diagram.hpp"

namespace sgftally {

/// One next move, added up over all the hits of a pattern.
struct Continuation {
    Move move;            ///< in the pattern's own colours and orientation
    std::string label{};  ///< of its point, which both colours share; none after z
    std::uint64_t hits = 0;
    std::uint64_t at_once = 0;  ///< as the very next move
    std::uint64_t wins = 0;     ///< of the player who played it
    std::uint64_t losses = 0;
};

struct ContinuationsPicture {
    const Pattern& pattern;
    std::vector<Continuation> ranked;
    std::uint64_t games_searched = 0;
    std::uint64_t games_found = 0;
    std::uint64_t hits = 0;
    std::string whose{};  ///< a sentence on whose moves they are, if a player is named
};

std::string continuations_as_text(const ContinuationsPicture& picture, const Screen& screen);
std::string continuations_as_svg(const ContinuationsPicture& picture);

}  // namespace sgftally
