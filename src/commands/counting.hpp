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

/// Whose turn it is after so many moves of the line: the side that really moves next, whatever PL says.
Color side_to_evaluate(CurrentGame& game, std::uint32_t move, const Terms& terms);

/// Black's lead in that position, to a tenth: by the count if it has one of its own accord, and else by the network.
double estimate_lead(CurrentGame& game, const PositionAtMove& at, const Score& score);

/// Like `count_game`, with the estimated lead if there is no count.
Score count_for_picture(CurrentGame& game, const PositionAtMove& at, const Counting& counting);

}  // namespace sgftally
