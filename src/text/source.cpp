#include "text/source.hpp"

#include "text/finding.hpp"

#include <cstring>

namespace sgftally {

std::string_view Source::peek(std::size_t count) {
    constexpr std::size_t kAtOnce = 8192;  // most records, in one call to the system
    while (ahead().size() < count && !ended_) {
        const std::string_view kept = ahead();
        if (taken_ > 0) std::memmove(peeked_.data(), kept.data(), kept.size());
        peeked_.resize(kept.size());
        taken_ = 0;
        char* const end = make_room(peeked_, kAtOnce);
        try {
            const std::size_t size = fetch({end, kAtOnce});
            peeked_.resize(kept.size() + size);
            ended_ = size == 0;
        } catch (const Error&) {
            failure_ = std::current_exception();
            ended_ = true;
        }
    }
    if (failure_ && ahead().empty()) std::rethrow_exception(failure_);
    return ahead();
}

std::size_t Source::read(std::span<char> into) {
    if (ahead().empty() && failure_) std::rethrow_exception(failure_);
    if (ahead().empty()) return ended_ ? 0 : fetch(into);
    const std::size_t size = ahead().copy(into.data(), into.size());
    taken_ += size;
    return size;
}

std::string Source::read_all(std::size_t most) {
    std::string bytes;
    while (bytes.size() <= most && !peek(1).empty()) {
        bytes += ahead();
        skip(ahead().size());
    }
    return bytes;
}

std::optional<std::int64_t> Source::seek(std::int64_t offset, SeekFrom whence) {
    const auto unread = static_cast<std::int64_t>(whence == SeekFrom::here ? ahead().size() : 0);
    const std::optional<std::int64_t> position = reposition(offset - unread, whence);
    if (position) {
        taken_ = peeked_.size();
        ended_ = false;
    }
    return position;
}

}  // namespace sgftally
