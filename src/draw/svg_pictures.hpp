// Pictures as SVG. Shapes tell things apart, so they can be printed in black and white.
#pragma once

#include "draw/board_picture.hpp"
#include "draw/chart_picture.hpp"

namespace sgftally {

std::string board_as_svg(const BoardPicture& picture, bool is_mono);

std::string chart_as_svg(const ChartPicture& picture);

}  // namespace sgftally
