#pragma once

#include "text/buffer.hpp"

#include <cstdint>
#include <exception>
#include <optional>
#include <span>

namespace sgftally {

/// A stream of bytes. Reading throws `Error` with the code `unreadable`.
class Source {
public:
    Source() = default;
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    /// The next bytes, without taking them: `count` or more, unless the stream ends or fails first.
    /// A failure is thrown only once the bytes before it have been taken.
    std::string_view peek(std::size_t count);

    /// Takes bytes that `peek` has shown.
    void skip(std::size_t count) { taken_ += count; }

    /// Takes some bytes; none only at the end.
    std::size_t read(std::span<char> into);

    /// As `lseek`, or nothing if this stream cannot.
    std::optional<std::int64_t> seek(std::int64_t offset, int whence);

private:
    virtual std::size_t fetch(std::span<char> into) = 0;
    virtual std::optional<std::int64_t> reposition(std::int64_t /*offset*/, int /*whence*/) { return std::nullopt; }

    [[nodiscard]] std::string_view ahead() const { return peeked_.view().substr(taken_); }

    Buffer peeked_;
    std::size_t taken_ = 0;
    bool ended_ = false;
    std::exception_ptr failure_;
};

}  // namespace sgftally
