// The warnings that come only with use: of the lines that are replayed, and of the text that is written.
#pragma once

#include "analysis/game.hpp"
#include "go/kernel.hpp"

namespace sgftally {

/// `first_move` is the number of the first step.
void warn_of_illegal_moves(const Game& game, std::span<const Step> steps, std::uint32_t first_move);

/// `move` is the number of the node's move, if it has one.
void warn_of_bad_points(const Game& game, std::uint32_t node, std::uint32_t move);

/// `text` is from the record, and goes into the output.
void warn_if_garbled(const Game& game, std::string_view text);

}  // namespace sgftally
