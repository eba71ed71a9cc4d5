#include "run/output_file.hpp"

#include "run/output_error.hpp"
#include "text/ascii.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sgftally {
namespace {

/// For a path such as /dev/fd/3.
std::optional<int> descriptor_named(const std::filesystem::path& path) {
    std::error_code no_such_folder;
    const bool names_one = std::filesystem::equivalent(path.parent_path(), "/dev/fd", no_such_folder);
    return names_one ? to_number(path.filename().native()) : std::nullopt;
}

/// Also follows a link to a file that does not exist yet, but none from a descriptor. The caller has ruled out a loop.
std::filesystem::path follow_links(std::filesystem::path path) {
    for (std::error_code no_link; !descriptor_named(path);) {
        const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
        if (no_link) break;
        path = path.parent_path() / target;
    }
    return path;
}

}  // namespace

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {  // the program that made the pipe may have made it non-blocking
            pollfd room{descriptor, POLLOUT, 0};
            ::poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

OutputFile::OutputFile(const std::filesystem::path& path) {
    struct stat status{};
    const bool exists = ::stat(path.c_str(), &status) == 0;
    if (!exists && errno != ENOENT) throw OutputError(errno);
    const std::filesystem::path target = follow_links(path);
    if (const std::optional<int> open_already = descriptor_named(target)) {
        descriptor_ = *open_already;  // opening it again would lose its place, and whether it appends
    } else if (exists && !S_ISREG(status.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        is_owned_ = true;
    } else if (!exists || ::access(path.c_str(), W_OK) == 0) {
        descriptor_ = temporary_.emplace(target).descriptor();
    }
    if (descriptor_ < 0) throw OutputError(errno);
}

OutputFile::~OutputFile() {
    if (is_owned_) ::close(descriptor_);
}

void OutputFile::write(std::string_view bytes) const {
    if (!write_all(descriptor_, bytes)) throw OutputError(errno);
}

void OutputFile::commit() {
    if (temporary_) temporary_->replace_target();
}

}  // namespace sgftally
