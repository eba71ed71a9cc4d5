// Handicap stones: where they usually stand, and how to tell a handicap that a record does not state.
#pragma once

#include "go/record.hpp"

namespace sgftally {

/// Servers disagree about the third of three handicap stones.
enum class ThirdStone : std::uint8_t {
    top_left,
    bottom_right_if_legal,  ///< top left only where that alone keeps every move legal
};

/// Whether there is a usual way to place this many stones on this board.
bool has_usual_handicap(Size size, int stones);

/// Whether a handicap of this many stones must mean the usual ones: no stone is set up, and White moves first.
bool implies_handicap(const Record& record, int stones);

/// The handicap that the board shows: two or more black stones, all on star points, and White moves first. Else 0.
int handicap_on_board(const Record& record);

/// The handicap that is written as moves: two or more black stones before White's first. White may pass in between.
/// Else 0.
int handicap_in_moves(const Record& record);

/// The node of the last of those moves.
std::optional<std::uint32_t> last_handicap_move(const Record& record);

/// Sets the usual stones up in the root of a finished record. Requires `has_usual_handicap`.
/// Six or seven stand at the left and right sides, or at the top and bottom where only that keeps every move legal.
void add_handicap(Record& record, int stones, ThirdStone third);

}  // namespace sgftally
