// Pandanet's UGF and UGI.
#pragma once

#include "grammar/server_game.hpp"

namespace sgftally::grammar {

bool looks_like_ugf(std::string_view text);

/// Parses the game at the start of `text`. Rows are as written, whichever edge they count from.
ServerGame parse_ugf(std::string_view text);

}  // namespace sgftally::grammar
