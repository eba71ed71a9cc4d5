// From the words of the command line to a command and its options. Mistakes throw `UsageError`.
#pragma once

#include "request/commands.hpp"

namespace sgftally {

/// `is_plain` says that no command was named.
Options parse_options(const Command& command, const std::vector<std::string>& words, bool is_plain);

}  // namespace sgftally
