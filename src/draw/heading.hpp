#pragma once

#include "read/game_info.hpp"

#include <fmt/format.h>

namespace sgftally {

/// What a picture says of its game. Each text is one line, and safe to print.
struct Heading {
    Heading(std::string_view file, std::uint64_t game, std::uint64_t variation, GameInfo& info);

    std::string title;             ///< the file, game and variation
    std::string details;           ///< event, date and result
    PerColor<std::string> player;  ///< "Black", or "Black: name rank"
};

/// Every character beyond ASCII becomes as many `?` as it is wide.
std::string only_ascii(std::string_view text);

}  // namespace sgftally
