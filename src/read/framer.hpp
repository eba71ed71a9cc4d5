// Cuts a stream between games, so that its pieces can be read side by side.
#pragma once

#include "read/formats.hpp"

namespace sgftally {

/// For one game, and for a stretch of text with no game in it.
inline constexpr std::size_t kMaxGameBytes = std::size_t{64} << 20U;

struct Cut {
    std::size_t offset = 0;   ///< no game crosses it; 0 if more text is needed to find such a place
    std::uint64_t games = 0;  ///< before it
    bool over_limit = false;  ///< what starts there is too long, and reading must stop
};

/// The last place where `text` can be cut. `is_whole` says that no more text follows.
Cut find_cut(const Format& format, const Text& text, bool is_whole);

}  // namespace sgftally
