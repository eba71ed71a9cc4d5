// What the commands that draw a game share.
#pragma once

#include "commands/command.hpp"
#include "draw/board.hpp"
#include "draw/diagram.hpp"

namespace sgftally {

/// Chooses between text and SVG. Without a selection or --name, the picture is of the first game of each file.
void prepare_picture(Request& request);

/// Writes the first picture that `draw` can make, for each output.
Work draw_first_game(const Request& request, Sink& sink, std::function<std::string(CurrentGame&)> draw);

/// Gives a picture's heading, and warns of any text in it that may be garbled.
Heading heading_of(CurrentGame& game);

/// A board as text or as SVG, as the request has it.
std::string draw_board(const Request& request, CurrentGame& game, const BoardContent& content);

}  // namespace sgftally
