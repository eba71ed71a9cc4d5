#include "input/file_source.hpp"

#include "text/finding.hpp"
#include "text/stop.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace sgftally {

FileSource::FileSource(const std::string& path, std::optional<std::uint64_t> size)
    : descriptor_(path == kStandardInput ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)),
      owned_(path != kStandardInput),
      size_(size) {
    if (descriptor_ < 0) throw Error(code::kUnreadable, system_reason());
}

FileSource::~FileSource() {
    if (owned_) ::close(descriptor_);
}

std::size_t FileSource::fetch(std::span<char> into) {
    if (bytes_read_ > 0 && bytes_read_ == size_) return 0;
    for (;;) {
        // A pipe may stay idle for ever, and a run must still be able to stop. Nor has a named one a writer at first.
        constexpr int kPatienceMs = 50;
        for (pollfd input{descriptor_, POLLIN, 0}; !size_ && ::poll(&input, 1, kPatienceMs) <= 0;) stop_if_asked();
        const ssize_t size = ::read(descriptor_, into.data(), into.size());
        if (size >= 0) {
            bytes_read_ += static_cast<std::uint64_t>(size);
            return static_cast<std::size_t>(size);
        }
        if (errno != EINTR && errno != EAGAIN) throw Error(code::kUnreadable, system_reason());
    }
}

std::optional<std::int64_t> FileSource::reposition(std::int64_t offset, SeekFrom whence) {
    const off_t position = ::lseek(descriptor_, offset, static_cast<int>(whence));
    if (position < 0) return std::nullopt;
    size_.reset();
    return position;
}

}  // namespace sgftally
