#pragma once

#include "go/kernel.hpp"

#include <optional>

namespace sgftally {

/// The kernel that holds a board of up to 19x19 in one register, if this CPU can run it.
std::optional<Kernel> avx512_kernel();

}  // namespace sgftally
