#pragma once

#include "input/archive.hpp"

#include <archive.h>

#include <array>
#include <exception>

namespace sgftally {

/// One pass of libarchive over a stream. Failures throw `Error`.
class LibarchiveReader {
public:
    /// `prepare` chooses the formats and filters. `packed` is read from where it stands.
    LibarchiveReader(Source& packed, void (*prepare)(archive*));

    /// The next file or link, or nothing at the end. After a failure it may be called again unless `is_lost`.
    std::optional<Archive::Member> next_member();

    /// The current member's bytes.
    std::size_t read(std::span<char> into);

    /// Whether a failure has ended the pass.
    [[nodiscard]] bool is_lost() const { return is_lost_; }

    /// Whether that was the stream's own failure, and no damage in the archive.
    [[nodiscard]] bool stream_failed() const { return failure_ != nullptr; }

    /// Where it stands in the stream, counted from where it began.
    [[nodiscard]] std::int64_t offset() const { return archive_filter_bytes(handle_.get(), -1); }

    /// The entries of any kind that it has met.
    [[nodiscard]] int entries() const { return archive_file_count(handle_.get()); }

    /// Reads the stream to its end, and returns the last 64 KiB or more of all that was read.
    std::string_view read_tail();

private:
    std::size_t read_block();
    [[noreturn]] void fail(int status);

    Source& packed_;
    std::array<char, 65536> block_{};
    std::string tail_;
    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
    std::exception_ptr failure_;
    bool is_enciphered_ = false;
    bool is_lost_ = false;
    bool is_out_of_step_ = false;  ///< between a damaged header of a tar and the next good one
};

}  // namespace sgftally
