#pragma once

#include "cli/commands.hpp"

namespace sgftally {

/// The columns, style and selection of a command that writes a table. It also fits `plan.destination` to them.
TableOptions plan_table(const Command& command, const Options& options, MoveRange default_moves, Plan& plan);

}  // namespace sgftally
