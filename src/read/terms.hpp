// How a record says that one of its positions is to be counted.
#pragma once

#include "read/game_info.hpp"
#include "text/finding.hpp"

namespace sgftally {

/// How the position after a row of a line is to be counted. The marks are the last TB and TW before the next move.
Terms terms_of(const Record& record, GameInfo& info, std::uint32_t line, const Step& row);

// For whoever uses the record's own komi or rules.
void warn_if_komi_is_unreadable(GameInfo& info, Findings& findings);
void warn_if_rules_are_unknown(GameInfo& info, Findings& findings);

}  // namespace sgftally
