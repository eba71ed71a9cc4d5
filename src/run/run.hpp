#pragma once

#include "run/parcel.hpp"
#include "run/plan.hpp"

namespace sgftally {

/// Reads every input and writes every output. What went wrong has been reported, and is in the counts.
Counts run(const Plan& plan);

}  // namespace sgftally
