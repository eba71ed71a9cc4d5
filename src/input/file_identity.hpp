#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>

namespace sgftally {

/// Equal for all the paths and links that lead to one file. std::filesystem can only compare two paths, at two more
/// calls to the system a file, and cannot look one up among many.
struct FileIdentity {
    dev_t device = 0;
    ino_t inode = 0;

    explicit FileIdentity(const struct stat& status) : device(status.st_dev), inode(status.st_ino) {}
    auto operator<=>(const FileIdentity&) const = default;
};

/// What `stat` says of a path, or of standard input for `-`.
inline std::optional<struct stat> status_of(const std::string& path) {
    struct stat status{};
    if ((path == "-" ? ::fstat(0, &status) : ::stat(path.c_str(), &status)) != 0) return std::nullopt;
    return status;
}

}  // namespace sgftally
