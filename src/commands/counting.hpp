// The count of a position, by the terms of its record and of the options.
#pragma once

#include "commands/options.hpp"
#include "score/score.hpp"
#include "table/current_game.hpp"

namespace sgftally {

/// The record's terms for the position after a row of its current line, with those of the options in their place. The
/// game must have all its properties.
Terms terms_for(CurrentGame& game, const Position& position, const Step& row, const Counting& counting);

/// Counts by those terms, and warns if the record's are in doubt.
Score count_game(CurrentGame& game, const PositionAtMove& at, const Counting& counting);

}  // namespace sgftally
