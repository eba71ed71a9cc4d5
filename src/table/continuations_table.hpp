#pragma once

#include "analysis/continuations.hpp"
#include "table/column.hpp"

namespace sgftally {

/// The rows of `continuations`, which are about all the games together.
struct ContinuationRows : Rows {
    std::span<const Continuation> continuations;
};

}  // namespace sgftally
