// A game as JSON for the report's script. page/game.js describes the shape.
#pragma once

#include "analysis/replayer.hpp"
#include "read/game_info.hpp"
#include "text/buffer.hpp"

namespace sgftally {

/// Appends every line of the game, and returns the steps of its main line.
std::vector<Step> append_game_data(Buffer& out, const Game& game, const Kernel* kernel);

/// Appends the game's entry in the list of games.
void append_game_entry(Buffer& out, const Game& game, std::span<const Step> main_line);

}  // namespace sgftally
