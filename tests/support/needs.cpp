#include "support/needs.hpp"
#include "go/kernel.hpp"

#include "go/board.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace sgftally::test {
namespace {

struct Missing {
    std::set<std::string> programs;
    std::set<std::string> kernels;
};

Missing& missing() {
    static Missing all;
    return all;
}

}  // namespace

bool can_run_program(const std::string& program) {
    if (Shell().has(program)) return true;
    missing().programs.insert(program);
    return false;
}

bool can_run_kernel(const std::string& kernel) {
    if (std::ranges::count(available_kernels(), kernel, &Kernel::name) > 0) return true;
    missing().kernels.insert(kernel);
    return false;
}

int status_after_skips(int status) {
    const auto& [programs, kernels] = missing();
    for (const std::string& program : programs) fmt::print("not run: the tests that need the program {}\n", program);
    for (const std::string& kernel : kernels) fmt::print("not run: the tests that need a CPU with {}\n", kernel);
    if (status != EXIT_SUCCESS || (programs.empty() && kernels.empty())) return status;
    const bool under_ci = std::getenv("CI") != nullptr;  // NOLINT(concurrency-mt-unsafe)
    return under_ci && !programs.empty() ? EXIT_FAILURE : SGFTALLY_SKIPPED_STATUS;
}

}  // namespace sgftally::test
