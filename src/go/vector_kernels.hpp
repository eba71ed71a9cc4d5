// Each is nothing where the CPU cannot run it. They get their instructions from attributes, not from flags for their
// files, because inline functions that other files share must stay runnable on any CPU.
#pragma once

#include "go/kernel.hpp"

#include <optional>

namespace sgftally {

std::optional<Kernel> avx512_kernel();
std::optional<Kernel> avx2_kernel();

}  // namespace sgftally
