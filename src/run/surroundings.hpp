#pragma once

#include "request/commands.hpp"

namespace sgftally {

/// Nothing if the variable is not set.
std::string_view environment(const char* name);

/// What every front that runs as a process has: files, and the kernel that SGFTALLY_KERNEL names. Throws `UsageError`.
Surroundings surroundings_of_process();

}  // namespace sgftally
