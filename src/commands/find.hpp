// The rows of `find`, which `continuations` adds up.
#pragma once

#include "commands/tables.hpp"

namespace sgftally::commands::find {

struct HitRows : MoveRows {
    std::span<const Hit> hits;
};

extern const Table kTable;

RowSource source(const Request& request);

/// Like `prepare_selection`, but the first pattern is the one to look for.
void prepare_search(Request& request);

}  // namespace sgftally::commands::find
