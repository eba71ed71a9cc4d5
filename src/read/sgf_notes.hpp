// The notes of `check --notes` on an SGF game.
#pragma once

#include "read/sgf_syntax.hpp"

namespace sgftally {

/// Notes the harmless ways in which a game that has been read departs from FF[4]. Only `check --notes` pays for it.
void note_sgf_habits(const Reading& reading, SgfSyntax& syntax);

}  // namespace sgftally
