// From the words of the command line to a command and its options. Mistakes throw `UsageError`.
#pragma once

#include "cli/commands.hpp"

namespace sgftally {

Options parse_options(const Command& command, const std::vector<std::string>& words, bool is_plain);

/// "a, b or c" from `a|b|c`.
std::string spell_choices(std::string_view choices);

}  // namespace sgftally
