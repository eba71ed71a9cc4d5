// From the words of the command line to `Options`.
#pragma once

#include "commands/command.hpp"

namespace sgftally {

/// `words` are those after the command, or all if none is named. Mistakes throw `UsageError`.
Options parse_options(const Command& command, const std::vector<std::string>& words, bool names_command);

}  // namespace sgftally
