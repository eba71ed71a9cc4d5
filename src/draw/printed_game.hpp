// A whole game as numbered figures, to print.
#pragma once

#include "draw/board.hpp"

namespace sgftally {

/// `terms` is a line about the komi and the handicap.
std::string game_as_html(const Heading& heading, std::string_view terms, std::span<const BoardContent> figures,
                         const BoardView& view);

}  // namespace sgftally
