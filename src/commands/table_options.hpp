// The options of a table, as parts of `Command::prepare`. Mistakes throw `UsageError`.
#pragma once

#include "commands/command.hpp"

namespace sgftally {

/// The format, the columns and the selection: all that a plain table needs.
void prepare_table(Request& request);

/// Where the command's default is no table, --columns, --excel, --count-by, --order-by and --limit ask for CSV.
void prepare_format(Request& request);

/// Chooses the columns, and then calls `prepare_arrangement`.
void prepare_columns(Request& request);

/// Reads --count-by, --order-by and --limit. The request's `columns` must be those that are asked for.
void prepare_arrangement(Request& request);

}  // namespace sgftally
