// What `show` and `chart` share.
#pragma once

#include "commands/command.hpp"

namespace sgftally {

/// Chooses between text and SVG. Without a selection or --name, the picture is of the first game of each file.
void prepare_picture(Request& request);

/// Writes the first picture that `draw` can make, for each output.
void draw_first_game(const Request& request, Games& games, Sink& sink,
                     const std::function<std::string(CurrentGame&)>& draw);

/// It also warns of any text in it that may be garbled.
Heading heading_of(CurrentGame& game);

}  // namespace sgftally
