#include "run/output_file.hpp"

#include "text/finding.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sgftally {
namespace {

/// Also follows a link to a file that does not exist yet. The caller has ruled out a loop.
std::filesystem::path follow_links(std::filesystem::path path) {
    for (std::error_code no_link;;) {
        const std::filesystem::path target = std::filesystem::read_symlink(path, no_link);
        if (no_link) return path;
        path = path.parent_path() / target;
    }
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
    if (exists && !S_ISREG(status.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
        is_owned_ = true;
    } else if (exists ? ::access(path.c_str(), W_OK) == 0 : errno == ENOENT) {
        descriptor_ = temporary_.emplace(follow_links(path)).descriptor();
    }
    if (descriptor_ < 0) throw Error(code::kUnwritable, system_reason());
}

OutputFile::~OutputFile() {
    if (is_owned_) ::close(descriptor_);
}

void OutputFile::write(std::string_view bytes) const {
    if (!write_all(descriptor_, bytes)) throw Error(code::kUnwritable, system_reason());
}

void OutputFile::commit() {
    if (temporary_) temporary_->replace_target();
}

}  // namespace sgftally
