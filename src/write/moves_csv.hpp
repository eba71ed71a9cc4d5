#pragma once

#include <string_view>

namespace sgftally {

/// The default columns of `moves`. The viewer saves a line with these too, and has a cell for each in `sharing.js`.
inline constexpr std::string_view kMovesCsvHeader = "file,game,move,color,point,black_liberties,white_liberties";

}  // namespace sgftally
