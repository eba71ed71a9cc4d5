#pragma once

#include "request/commands.hpp"

namespace sgftally {

/// Those of --pattern, in their order. Throws `UsageError`.
std::vector<Pattern> load_patterns(const Request& request);

}  // namespace sgftally
