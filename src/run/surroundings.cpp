#include "run/surroundings.hpp"

#include "input/file_source.hpp"
#include "request/usage_error.hpp"

#include <fmt/ranges.h>

#include <cstdlib>
#include <map>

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

std::string read_small_file(const std::string& path) {
    constexpr std::size_t kMostBytes = std::size_t{16} << 20U;
    std::string bytes = FileSource(path).read_all(kMostBytes);
    if (bytes.size() > kMostBytes) throw Error(code::kLimit, "the limit is 16 MiB");
    return bytes;
}

}  // namespace

std::string_view environment(const char* name) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets a variable
    return value == nullptr ? "" : value;
}

Surroundings surroundings_of_process() {
    // A job may be planned twice, and a pipe can be read only once.
    const auto read_once = [files = std::make_shared<std::map<std::string, std::string>>()](const std::string& path) {
        if (!files->contains(path)) files->emplace(path, read_small_file(path));
        return files->at(path);
    };
    return {.kernel = chosen_kernel(), .read_file = read_once};
}

}  // namespace sgftally
