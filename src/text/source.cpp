#include "text/source.hpp"

#include "text/utf8.hpp"

#include <cstring>

namespace sgftally {

Sentence why_unreadable(std::error_code failure) {
    const std::string words = failure.message();
    if (failure == std::errc::no_such_file_or_directory) return say("no-such-file", "{}", EnglishOnly{words});
    return say("cannot-read", "{}", EnglishOnly{words});
}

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

std::optional<Encoding> detect_wide_encoding(Source& source) {
    using namespace std::string_view_literals;
    constexpr std::size_t kSample = 64;
    const std::string_view head = source.peek(kSample).substr(0, kSample);
    if (head.starts_with("\xFF\xFE\0\0"sv)) return find_encoding("UTF-32LE");
    if (head.starts_with("\0\0\xFE\xFF"sv)) return find_encoding("UTF-32BE");

    std::size_t little = 0;
    std::size_t big = 0;
    std::size_t neither = 0;
    for (std::size_t at = 0; at + 1 < head.size(); at += 2) {
        const bool has_first = head[at] != '\0';
        const bool has_second = head[at + 1] != '\0';
        if (has_first && !has_second) ++little;
        if (!has_first && has_second) ++big;
        if (has_first && has_second) ++neither;
    }
    const auto prevails = [&](std::size_t count, std::size_t other) { return count >= 2 && count > other + neither; };
    if (head.starts_with("\xFF\xFE") || prevails(little, big)) return find_encoding("UTF-16LE");
    if (head.starts_with("\xFE\xFF") || prevails(big, little)) return find_encoding("UTF-16BE");
    return std::nullopt;
}

std::size_t TranscodedSource::fetch(std::span<char> into) {
    constexpr std::size_t kAtOnce = 16384;
    if (!transcoder_.usable())
        throw Error(code::kUnreadable, say("no-wide-decoder", "this system's iconv lacks UTF-16 or UTF-32"));
    while (taken_ == decoded_.size()) {
        decoded_.clear();
        taken_ = 0;
        const std::size_t kept = undecoded_.size();
        undecoded_.resize(kept + kAtOnce);
        const std::size_t size = wide_.read(std::span(undecoded_).subspan(kept));
        undecoded_.resize(kept + size);
        // Half a unit at the very end is padding, or a line end that a tool for bytes has added.
        if (size == 0) return 0;
        const std::size_t left = transcoder_.convert(undecoded_, false, decoded_, kUnreadableByte);
        undecoded_.erase(0, undecoded_.size() - left);
    }
    const std::size_t size = decoded_.copy(into.data(), into.size(), taken_);
    taken_ += size;
    return size;
}

}  // namespace sgftally
