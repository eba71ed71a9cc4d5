// The default rows, from ready-made cells alone.
#pragma once

#include "analysis/replayer.hpp"
#include "write/game_writer.hpp"

namespace sgftally {

/// `prefix`, and then move,color,point,black_liberties,white_liberties.
void write_quick_csv(const Trace& trace, std::string_view prefix, Size size, Output& out);

/// `BLACK WHITE`
void write_quick_judge(const Trace& trace, Output& out);

}  // namespace sgftally
