#include "input/libarchive_reader.hpp"

#include "text/ascii.hpp"
#include "text/finding.hpp"

#include <archive_entry.h>

#include <clocale>
#include <cstdio>
#include <utility>

namespace sgftally {
namespace {

/// While it lives, this thread's C library takes text to be UTF-8. In the C locale, such names come back null.
class Utf8Locale {
public:
    Utf8Locale() {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        previous_ = uselocale(locale);
    }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale() { uselocale(previous_); }

private:
    locale_t previous_;
};

Error enciphered() { return {code::kUnreadable, "unsupported: it is enciphered; unpack it with its password"}; }

}  // namespace

LibarchiveReader::LibarchiveReader(Source& packed, void (*prepare)(archive*)) : packed_(packed) {
    if (!handle_) throw std::bad_alloc();
    prepare(handle_.get());
    const auto on_seek = [](archive* /*handle*/, void* self, la_int64_t offset, int whence) -> la_int64_t {
        return static_cast<LibarchiveReader*>(self)
            ->packed_.seek(offset, static_cast<SeekFrom>(whence))
            .value_or(ARCHIVE_FATAL);
    };
    // No exception may pass through the library, so it is kept for `fail`.
    const auto on_read = [](archive* /*handle*/, void* data, const void** block) -> la_ssize_t {
        auto& self = *static_cast<LibarchiveReader*>(data);
        try {
            *block = self.block_.data();
            return static_cast<la_ssize_t>(self.read_block());
        } catch (...) {
            self.failure_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    if (packed.seek(0, SeekFrom::here) == 0) archive_read_set_seek_callback(handle_.get(), on_seek);
    if (archive_read_open(handle_.get(), this, nullptr, on_read, nullptr) < ARCHIVE_WARN) fail(ARCHIVE_FATAL);
}

std::optional<Archive::Member> LibarchiveReader::next_member() {
    const Utf8Locale locale;
    for (archive_entry* entry = nullptr;;) {
        const int status = archive_read_next_header(handle_.get(), &entry);
        if (status == ARCHIVE_EOF) return std::nullopt;
        // Each block up to the next header asks for another try.
        if (std::exchange(is_out_of_step_, status == ARCHIVE_RETRY) && is_out_of_step_) continue;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail(status);
        const bool is_link = archive_entry_hardlink(entry) != nullptr || archive_entry_filetype(entry) == AE_IFLNK;
        if (archive_entry_filetype(entry) != AE_IFREG && !is_link) continue;
        const char* const name = archive_entry_pathname(entry);
        is_enciphered_ = archive_entry_is_encrypted(entry) != 0;
        // A name that cannot be had must not hide a record.
        return Archive::Member{name == nullptr ? "unnamed.sgf" : name, is_link};
    }
}

std::size_t LibarchiveReader::read(std::span<char> into) {
    if (is_enciphered_) throw enciphered();
    const la_ssize_t size = archive_read_data(handle_.get(), into.data(), into.size());
    if (size < 0) fail(static_cast<int>(size));
    return static_cast<std::size_t>(size);
}

std::size_t LibarchiveReader::read_block() {
    const std::size_t size = packed_.read(block_);
    if (tail_.size() > 4 * block_.size()) tail_.erase(0, tail_.size() - (2 * block_.size()));
    tail_.append(block_.data(), size);
    return size;
}

std::string_view LibarchiveReader::read_tail() {
    while (read_block() > 0) {
    }
    return tail_;
}

void LibarchiveReader::fail(int status) {
    is_lost_ = status == ARCHIVE_FATAL;
    if (failure_) std::rethrow_exception(failure_);
    if (archive_errno(handle_.get()) == ENOMEM) throw std::bad_alloc();
    const char* const text = archive_error_string(handle_.get());
    const std::string_view reason = text == nullptr ? "it ends too early" : trim(text);
    const auto says = [words = to_lower(reason)](std::string_view word) { return contains(words, word); };
    if (says("encrypt")) throw enciphered();
    if (says("support")) throw Error(code::kUnreadable, fmt::format("unsupported: {}; unpack it first", reason));
    throw Error(code::kUnreadable, fmt::format("damaged archive: {}", reason));
}

}  // namespace sgftally
