// What a record says about one of its positions: whose turn it is, and how it is to be counted.
#pragma once

#include "read/game_info.hpp"
#include "text/finding.hpp"

namespace sgftally {

/// What the node's PL says, or no colour.
Color stated_side(const Record& record, std::uint32_t node);

/// What PL says since the last of this many moves of a line, or no colour.
Color stated_side(const Record& record, std::uint32_t line, std::uint32_t moves);

/// Whose turn it is after this many moves of a line: as PL says, else whoever moves next, else the side that did not
/// move last. No colour if there is neither a PL nor a move.
Color side_to_move(const Record& record, std::uint32_t line, std::uint32_t moves);

/// How the position after a row of a line is to be counted. The marks are the last TB and TW before the next move.
Terms terms_of(const Record& record, GameInfo& info, std::uint32_t line, const Step& row);

// For whoever uses the record's own komi or rules.
void warn_if_komi_is_unreadable(GameInfo& info, Findings& findings);
void warn_if_rules_are_unknown(GameInfo& info, Findings& findings);

}  // namespace sgftally
