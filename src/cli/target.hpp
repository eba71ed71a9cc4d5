// Where a run reads and writes. Mistakes throw `UsageError`.
#pragma once

#include "request/commands.hpp"
#include "run/file_destination.hpp"

namespace sgftally {

Inputs inputs_of(const Options& options);

/// Also tells `inputs` which file is the output.
Target target_of(const Options& options, Inputs& inputs);

}  // namespace sgftally
