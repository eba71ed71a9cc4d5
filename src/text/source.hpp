// Streams of bytes.
#pragma once

#include "text/buffer.hpp"
#include "text/finding.hpp"

#include <exception>
#include <span>
#include <system_error>

namespace sgftally {

/// Is thrown if the text so far is complete, and only what follows it in the file cannot be read.
class UnreadableTail : public Error {
public:
    using Error::Error;
};

/// The system's own words for why a file cannot be read.
Sentence why_unreadable(std::error_code failure);

/// What the offset of a seek counts from, in the order of C's SEEK_SET, SEEK_CUR and SEEK_END.
enum class SeekFrom : std::uint8_t { start, here, end };

/// A stream of bytes. Reading throws `Error` with the code `unreadable`, or `UnreadableTail`.
class Source {
public:
    virtual ~Source() = default;

    /// The next bytes, without taking them: `count` or more, unless the stream ends or fails first.
    /// A failure is thrown only once the bytes before it have been taken.
    std::string_view peek(std::size_t count);

    /// Takes bytes that `peek` has shown.
    void skip(std::size_t count) { taken_ += count; }

    /// Takes some bytes; none only at the end.
    std::size_t read(std::span<char> into);

    /// Takes the rest, or stops soon after `most` bytes.
    std::string read_all(std::size_t most);

    /// Returns the new offset from the start, or nothing if this stream cannot seek.
    std::optional<std::int64_t> seek(std::int64_t offset, SeekFrom whence);

protected:
    /// Begins anew, as an archive does with each member.
    void forget_peeked() {
        taken_ = peeked_.size();
        ended_ = false;
        failure_ = nullptr;
    }

private:
    virtual std::size_t fetch(std::span<char> into) = 0;
    virtual std::optional<std::int64_t> reposition(std::int64_t /*offset*/, SeekFrom /*whence*/) {
        return std::nullopt;
    }

    [[nodiscard]] std::string_view ahead() const { return view(peeked_).substr(taken_); }

    Buffer peeked_;
    std::size_t taken_ = 0;
    bool ended_ = false;
    std::exception_ptr failure_;
};

/// One file's worth of records, or the reason why there is none.
struct Document {
    std::string name;          ///< UTF-8, as the `file` column has it
    Source* source = nullptr;  ///< good until the next document is asked for
    std::optional<Finding> problem{};
};

/// Bytes that are in memory already.
class MemorySource final : public Source {
public:
    explicit MemorySource(std::string_view bytes) : rest_(bytes) {}

private:
    std::size_t fetch(std::span<char> into) override {
        const std::size_t size = rest_.copy(into.data(), into.size());
        rest_.remove_prefix(size);
        return size;
    }

    std::string_view rest_;
};

/// The wide encoding that a byte-order mark or alternating NUL bytes give away, if any.
std::optional<Encoding> detect_wide_encoding(Source& source);

/// Turns a stream into UTF-8 before it is parsed. It is for UTF-16, UTF-32 and others that the grammars cannot read.
class TranscodedSource final : public Source {
public:
    TranscodedSource(Source& wide, const Encoding& encoding) : wide_(wide), transcoder_(encoding, "UTF-8") {}

private:
    std::size_t fetch(std::span<char> into) override;

    Source& wide_;
    Transcoder transcoder_;
    std::string undecoded_;
    std::string decoded_;
    std::size_t taken_ = 0;
};

}  // namespace sgftally
