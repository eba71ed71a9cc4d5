// Tygem's GIB.
#pragma once

#include "grammar/server_game.hpp"

namespace sgftally::grammar {

bool looks_like_gib(std::string_view text);

/// Parses the game at the start of `text`. The handicap comes as the field `INI`.
ServerGame parse_gib(std::string_view text);

}  // namespace sgftally::grammar
