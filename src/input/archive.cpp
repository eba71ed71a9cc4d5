// zip, 7z, RAR and tar, by way of libarchive.
#include "input/unpacker.hpp"
#include "system/system.hpp"
#include "text/ascii.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace sgftally {
namespace {

Sentence describe_enciphered() {
    return say("enciphered-archive", "unsupported: it is enciphered; unpack it with its password");
}

/// `reason` is libarchive's, and null if the archive just ends.
Sentence describe_archive_failure(const char* reason) {
    if (reason == nullptr) return say("archive-ends-early", "damaged archive: it ends too early");
    const std::string words = to_lower(reason);
    if (contains(words, "encrypt")) return describe_enciphered();
    if (contains(words, "support"))
        return say("unsupported-archive", "unsupported: {}; unpack it first", EnglishOnly{trim(reason)});
    if (contains(words, "truncated"))
        return say("archive-ends-early", "damaged archive: {}", EnglishOnly{trim(reason)});
    return say("damaged-archive", "damaged archive: {}", EnglishOnly{trim(reason)});
}

/// One pass of libarchive over a stream. Failures throw `Error`.
class OnePass : public Archive {
public:
    /// `prepare` chooses the formats and filters. `packed` is read from where it stands.
    /// Unless the caller `can_resume` with a new pass, a failure that ends this one says that the rest is lost.
    OnePass(Source& packed, void (*prepare)(archive*), bool can_resume = false) : packed_(packed) {
        if (!handle_) throw std::bad_alloc();
        prepare(handle_.get());
        const auto on_seek = [](archive* /*handle*/, void* self, la_int64_t offset, int whence) -> la_int64_t {
            return static_cast<OnePass*>(self)
                ->packed_.seek(offset, static_cast<SeekFrom>(whence))
                .value_or(ARCHIVE_FATAL);
        };
        // No exception may pass through the library, so it is kept for `fail`.
        const auto on_read = [](archive* /*handle*/, void* data, const void** block) -> la_ssize_t {
            auto& self = *static_cast<OnePass*>(data);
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
        tells_of_loss_ = !can_resume;
    }

    /// The next file or link, or nothing at the end.
    std::optional<Member> next_member() override {
        forget_peeked();
        for (archive_entry* entry = nullptr; !is_lost_;) {
            int status = 0;
            const char* name = nullptr;
            // In the C locale, a name beyond ASCII comes back null.
            with_utf8_locale([&] {
                status = archive_read_next_header(handle_.get(), &entry);
                if (status == ARCHIVE_OK || status == ARCHIVE_WARN) name = archive_entry_pathname(entry);
            });
            if (status == ARCHIVE_EOF) return std::nullopt;
            // After a damaged header of a tar, each block up to the next header asks for a retry. One report is enough.
            const bool was_seeking_header = is_seeking_header_;
            is_seeking_header_ = status == ARCHIVE_RETRY;
            if (was_seeking_header && is_seeking_header_) continue;
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail(status);
            const bool is_link = archive_entry_hardlink(entry) != nullptr || archive_entry_filetype(entry) == AE_IFLNK;
            if (archive_entry_filetype(entry) != AE_IFREG && !is_link) continue;

            is_encrypted_ = archive_entry_is_encrypted(entry) != 0;
            // A member whose name cannot be decoded is still read as a record.
            return Archive::Member{name == nullptr ? "unnamed.sgf" : name, is_link};
        }
        return std::nullopt;
    }

    std::size_t fetch(std::span<char> into) override {
        if (is_encrypted_) throw Error(code::kUnreadable, describe_enciphered());
        const la_ssize_t size = archive_read_data(handle_.get(), into.data(), into.size());
        if (size < 0) fail(static_cast<int>(size));
        return static_cast<std::size_t>(size);
    }

    /// Whether a failure has ended the pass.
    [[nodiscard]] bool is_lost() const { return is_lost_; }

    /// Whether that was the stream's own failure, and no damage in the archive.
    [[nodiscard]] bool stream_failed() const { return failure_ != nullptr; }

    /// Where it stands in the stream, counted from where it began.
    [[nodiscard]] std::int64_t offset() const { return archive_filter_bytes(handle_.get(), -1); }

    /// The entries of any kind that it has met.
    [[nodiscard]] int entries() const { return archive_file_count(handle_.get()); }

    /// Reads the stream to its end, and returns the last 64 KiB or more of all that was read.
    std::string_view read_tail() {
        while (read_block() > 0) {
        }
        return tail_;
    }

private:
    std::size_t read_block() {
        const std::size_t size = packed_.read(block_);
        if (tail_.size() > 4 * block_.size()) tail_.erase(0, tail_.size() - (2 * block_.size()));
        tail_.append(block_.data(), size);
        return size;
    }

    [[noreturn]] void fail(int status) {
        is_lost_ = status == ARCHIVE_FATAL;
        if (failure_) std::rethrow_exception(failure_);
        if (archive_errno(handle_.get()) == ENOMEM) throw std::bad_alloc();
        const Sentence cause = describe_archive_failure(archive_error_string(handle_.get()));
        throw Error(code::kUnreadable,
                    is_lost_ && tells_of_loss_ ? say("rest-is-lost", "{}; the rest is lost", cause) : cause);
    }

    Source& packed_;
    std::array<char, 65536> block_{};
    std::string tail_;
    std::unique_ptr<archive, int (*)(archive*)> handle_{archive_read_new(), archive_read_free};
    std::exception_ptr failure_;
    bool is_encrypted_ = false;
    bool is_lost_ = false;
    bool tells_of_loss_ = false;      ///< a failure that ends the pass says that the rest is lost
    bool is_seeking_header_ = false;  ///< between a damaged header of a tar and the next good one
};

void by_zip_directory(archive* handle) { archive_read_support_format_zip(handle); }
void as_zip_stream(archive* handle) { archive_read_support_format_zip_streamable(handle); }

/// Without the directory, libarchive passes over a damaged header silently. The count at the end shows it.
class PipedZip final : public OnePass {
public:
    explicit PipedZip(Source& packed) : OnePass(packed, as_zip_stream) {}

    std::optional<Member> next_member() override {
        if (is_counted_) return std::nullopt;
        std::optional<Member> member = OnePass::next_member();
        is_counted_ = !member;
        if (is_counted_ && !is_lost()) check_count();
        return member;
    }

private:
    void check_count() {
        constexpr std::size_t kCountAt = 10;  // in the record that ends the directory
        constexpr int kTooMany = 0xFFFF;      // stands for a count that does not fit, and is given elsewhere
        const std::string_view tail = read_tail();
        const std::size_t end = tail.rfind("PK\5\6");
        if (end == std::string_view::npos || end + kCountAt + 2 > tail.size())
            throw Error(code::kUnreadable, say("archive-ends-early", "damaged archive: it ends too early"));
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(tail[end + kCountAt + at]); };
        const int listed = byte(0) + (256 * byte(1));
        if (listed != kTooMany && listed > entries()) {
            throw Error(code::kUnreadable,
                        say("entries-missing", "damaged archive: {} of its {} entries cannot be found",
                            listed - entries(), listed));
        }
    }

    bool is_counted_ = false;
};

/// libarchive gives a zip up at many kinds of damage. A new pass then starts at the next member's header.
class ZipFile final : public Archive {
public:
    explicit ZipFile(Source& packed) : packed_(packed) {}

    std::optional<Member> next_member() override {
        forget_peeked();
        while (!is_over_) {
            const bool is_new_pass = !reader_ || reader_->is_lost();
            const bool is_first_pass = !has_begun_;
            has_begun_ = true;
            if (is_new_pass && !is_first_pass && !seek_next_header()) break;
            try {
                if (is_new_pass) reader_.emplace(packed_, is_first_pass ? by_zip_directory : as_zip_stream, true);
                std::optional<Member> member = reader_->next_member();
                search_from_ = pass_start_ + reader_->offset();
                is_over_ = !member;
                return member;
            } catch (const Error&) {
                // If a resumed pass fails at once, it has met the damage that was just reported, or no real header.
                if (!is_new_pass || is_first_pass) throw;
            }
        }
        return std::nullopt;
    }

private:
    std::size_t fetch(std::span<char> into) override { return reader_ ? reader_->fetch(into) : 0; }

    bool seek_next_header() {
        constexpr std::string_view kHeader = "PK\3\4";
        is_over_ = reader_ && reader_->stream_failed();
        reader_.reset();
        pass_start_ = packed_.seek(search_from_, SeekFrom::start).value_or(0);
        while (!is_over_) {
            const std::string_view ahead = packed_.peek(kHeader.size());
            is_over_ = ahead.size() < kHeader.size();
            if (is_over_ || ahead.starts_with(kHeader)) break;
            const std::size_t passed = std::min(ahead.find('P', 1), ahead.size());
            packed_.skip(passed);
            pass_start_ += static_cast<std::int64_t>(passed);
        }
        search_from_ = pass_start_ + 1;
        return !is_over_;
    }

    Source& packed_;
    std::optional<OnePass> reader_;
    std::int64_t pass_start_ = 0;
    std::int64_t search_from_ = 0;  ///< past the last header that was read
    bool has_begun_ = false;
    bool is_over_ = false;
};

}  // namespace

std::unique_ptr<Archive> open_archive(Source& packed, ArchiveKind kind) {
    const bool is_file = packed.seek(0, SeekFrom::here) == 0;
    switch (kind) {
        case ArchiveKind::zip:
            if (is_file) return std::make_unique<ZipFile>(packed);
            return std::make_unique<PipedZip>(packed);
        case ArchiveKind::seven_zip:
            if (!is_file)
                throw Error(code::kUnreadable,
                            say("compressed-7z", "a 7z archive cannot be read from a pipe; give its path"));
            return std::make_unique<OnePass>(packed, [](archive* handle) { archive_read_support_format_7zip(handle); });
        case ArchiveKind::rar:
            return std::make_unique<OnePass>(packed, [](archive* handle) {
                archive_read_support_format_rar(handle);
                archive_read_support_format_rar5(handle);
            });
        default:
            return std::make_unique<OnePass>(packed, [](archive* handle) {
                archive_read_support_format_tar(handle);
                archive_read_set_options(handle, "read_concatenated_archives");
                // Even if its first header is damaged. This comes last, since setting an option undoes it.
                archive_read_set_format(handle, ARCHIVE_FORMAT_TAR);
            });
    }
}

}  // namespace sgftally
