// What `continuations` draws: the pattern with letters on it, and for each letter how it fared.
#pragma once

#include "analysis/continuations.hpp"
#include "draw/text_pictures.hpp"
#include "go/pattern.hpp"

namespace sgftally {

struct ContinuationsPicture {
    const Pattern& pattern;
    std::vector<Continuation> ranked;
    std::uint64_t games_searched = 0;
    std::uint64_t games_found = 0;
    std::uint64_t hits = 0;
};

std::string continuations_as_text(const ContinuationsPicture& picture, const Screen& screen);
std::string continuations_as_svg(const ContinuationsPicture& picture);

}  // namespace sgftally
