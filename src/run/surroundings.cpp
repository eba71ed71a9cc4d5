#include "run/surroundings.hpp"

#include "request/usage_error.hpp"

#include <fmt/ranges.h>

#include <cstdlib>

namespace sgftally {
namespace {

const Kernel* chosen_kernel() {
    const std::string_view name = environment("SGFTALLY_KERNEL");
    std::vector<std::string_view> names;
    for (const Kernel& kernel : available_kernels()) {
        if (name.empty() || kernel.name == name) return &kernel;
        names.push_back(kernel.name);
    }
    throw UsageError("SGFTALLY_KERNEL is {}, and this machine has {}", quote(name), fmt::join(names, ", "));
}

}  // namespace

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
    return value == nullptr ? "" : value;
}

Surroundings surroundings_of_process() { return {.kernel = chosen_kernel()}; }

}  // namespace sgftally
