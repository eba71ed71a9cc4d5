// WBaduk's NGF.
#pragma once

#include "grammar/server_game.hpp"

namespace sgftally::grammar {

bool looks_like_ngf(std::string_view text);

/// Parses the game at the start of `text`. The header goes by line number; the fields are named `title`, `size`,
/// `white`, `black`, `handicap`, `komi`, `date`, `result` and `moves`.
ServerGame parse_ngf(std::string_view text);

}  // namespace sgftally::grammar
