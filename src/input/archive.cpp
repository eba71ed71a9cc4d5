#include "input/archive.hpp"

#include "input/gzip_source.hpp"
#include "input/libarchive.hpp"
#include "text/display.hpp"
#include "text/finding.hpp"

#include <array>
#include <cstdio>
#include <exception>

namespace sgftally {
namespace {

class LibarchiveReader final : public Archive {
public:
    enum class Kind : std::uint8_t { archive, compressed };

    LibarchiveReader(Source& packed, Kind kind) : packed_(packed) {
        archive* const handle = handle_.get();
        if (kind == Kind::compressed) {
            library_.read_support_filter_bzip2(handle);
            library_.read_support_filter_xz(handle);
            library_.read_support_filter_zstd(handle);
            library_.read_support_format_raw(handle);
            library_.read_support_format_empty(handle);
        } else if (packed.seek(0, SEEK_CUR)) {
            library_.read_set_seek_callback(handle, on_seek);
            library_.read_support_format_zip(handle);
            library_.read_support_format_7zip(handle);
            library_.read_support_format_tar(handle);
        } else if (packed.peek(2).starts_with("7z\xBC")) {
            throw Error(code::kUnreadable, "a 7z archive cannot be read from a pipe; give its path");
        } else {
            library_.read_support_format_zip_streamable(handle);
            library_.read_support_format_tar(handle);
        }
        if (library_.read_open(handle, this, nullptr, on_read, nullptr) < ARCHIVE_WARN) fail();
    }

    std::optional<Member> next_member() override {
        const Utf8Locale locale;  // in the C locale, names in UTF-8 come back null
        while (!lost_) {
            archive_entry* entry = nullptr;
            const int status = library_.read_next_header(handle_.get(), &entry);
            if (status == ARCHIVE_EOF) break;
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail();
            const bool is_link = library_.entry_hardlink(entry) != nullptr;
            if (library_.entry_filetype(entry) != AE_IFREG && !is_link) continue;
            const char* const name = library_.entry_pathname(entry);
            enciphered_ = library_.entry_is_encrypted(entry) != 0;
            in_member_ = true;
            // A name that cannot be had must not hide a record.
            return Member{name == nullptr ? "unnamed.sgf" : name, is_link};
        }
        in_member_ = false;
        return std::nullopt;
    }

private:
    std::size_t fetch(std::span<char> into) override {
        if (!in_member_) return 0;
        if (enciphered_) throw Error(code::kUnreadable, "it is enciphered; unpack it with its password");
        const la_ssize_t size = library_.read_data(handle_.get(), into.data(), into.size());
        lost_ = size == ARCHIVE_FATAL;
        if (size < 0) fail();
        return static_cast<std::size_t>(size);
    }

    [[noreturn]] void fail() {
        if (failure_) std::rethrow_exception(failure_);
        const char* const reason = library_.error_string(handle_.get());
        throw Error(code::kUnreadable, fmt::format("damaged archive{}: {}", lost_ ? ", of which the rest is lost" : "",
                                                   reason == nullptr ? "it ends too early" : reason));
    }

    /// No exception may pass through the library, so it is kept for `fail`.
    static la_ssize_t on_read(archive* /*handle*/, void* data, const void** block) {
        auto& self = *static_cast<LibarchiveReader*>(data);
        try {
            *block = self.block_.data();
            return static_cast<la_ssize_t>(self.packed_.read(self.block_));
        } catch (...) {
            self.failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    static la_int64_t on_seek(archive* /*handle*/, void* data, la_int64_t offset, int whence) {
        return static_cast<LibarchiveReader*>(data)->packed_.seek(offset, whence).value_or(ARCHIVE_FATAL);
    }

    const Libarchive& library_ = Libarchive::get();
    Source& packed_;
    std::array<char, 65536> block_{};
    std::unique_ptr<archive, int (*)(archive*)> handle_{library_.read_new(), library_.read_free};
    std::exception_ptr failure_;
    bool in_member_ = false;
    bool enciphered_ = false;
    bool lost_ = false;
};

}  // namespace

std::unique_ptr<Archive> open_archive(Source& packed) {
    return std::make_unique<LibarchiveReader>(packed, LibarchiveReader::Kind::archive);
}

std::unique_ptr<Source> open_compressed(Source& packed) {
    if (packed.peek(2).starts_with(kGzipMagic)) return std::make_unique<GzipSource>(packed);
    auto stream = std::make_unique<LibarchiveReader>(packed, LibarchiveReader::Kind::compressed);
    stream->next_member();
    return stream;
}

}  // namespace sgftally
