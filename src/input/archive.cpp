#include "input/archive.hpp"

#include "input/libarchive_reader.hpp"
#include "text/finding.hpp"

#include <cstdio>
#include <utility>

namespace sgftally {
namespace {

/// An archive that is read in one pass, as far as that gets.
class OnePassArchive : public Archive {
public:
    OnePassArchive(Source& packed, void (*prepare)(archive*)) : reader_(packed, prepare) {}

    std::optional<Member> next_member() override {
        return reader_.is_lost() ? std::nullopt : saying_what_is_lost([&] { return reader_.next_member(); });
    }

protected:
    LibarchiveReader& reader() { return reader_; }

private:
    std::size_t fetch(std::span<char> into) override {
        return saying_what_is_lost([&] { return reader_.read(into); });
    }

    template <class Step>
    auto saying_what_is_lost(const Step& step) -> decltype(step()) {
        try {
            return step();
        } catch (const Error& error) {
            if (!reader_.is_lost() || reader_.stream_failed()) throw;
            throw Error(code::kUnreadable, fmt::format("{}; the rest is lost", error.what()));
        }
    }

    LibarchiveReader reader_;
};

void by_zip_directory(archive* handle) { archive_read_support_format_zip(handle); }
void as_zip_stream(archive* handle) { archive_read_support_format_zip_streamable(handle); }

/// Without the directory, libarchive passes over a damaged header without a word. The count at the end shows it.
class PipedZip final : public OnePassArchive {
public:
    explicit PipedZip(Source& packed) : OnePassArchive(packed, as_zip_stream) {}

    std::optional<Member> next_member() override {
        if (is_counted_) return std::nullopt;
        std::optional<Member> member = OnePassArchive::next_member();
        is_counted_ = !member;
        if (is_counted_ && !reader().is_lost()) check_count();
        return member;
    }

private:
    void check_count() {
        constexpr std::size_t kCountAt = 10;
        constexpr int kTooMany = 0xFFFF;
        const std::string_view tail = reader().read_tail();
        const std::size_t end = tail.rfind("PK\5\6");
        if (end == std::string_view::npos || end + kCountAt + 2 > tail.size())
            throw Error(code::kUnreadable, "damaged archive: it ends too early");
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(tail[end + kCountAt + at]); };
        const int listed = byte(0) + (256 * byte(1));
        if (listed != kTooMany && listed > reader().entries()) {
            throw Error(code::kUnreadable, fmt::format("damaged archive: {} of its {} entries cannot be found",
                                                       listed - reader().entries(), listed));
        }
    }

    bool is_counted_ = false;
};

/// libarchive gives a zip up at many kinds of damage. A new pass then starts at the next member's header.
class ZipFile final : public Archive {
public:
    explicit ZipFile(Source& packed) : packed_(packed) {}

    std::optional<Member> next_member() override {
        while (!is_over_) {
            const bool is_new_pass = !reader_ || reader_->is_lost();
            const bool is_first_pass = !std::exchange(has_begun_, true);
            if (is_new_pass && !is_first_pass && !seek_next_header()) break;
            try {
                if (is_new_pass) reader_.emplace(packed_, is_first_pass ? by_zip_directory : as_zip_stream);
                std::optional<Member> member = reader_->next_member();
                search_from_ = pass_start_ + reader_->offset();
                is_over_ = !member;
                return member;
            } catch (const Error&) {
                // What a search has found may be the header that was reported, or none at all.
                if (!is_new_pass || is_first_pass) throw;
            }
        }
        return std::nullopt;
    }

private:
    std::size_t fetch(std::span<char> into) override { return reader_ ? reader_->read(into) : 0; }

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
    std::optional<LibarchiveReader> reader_;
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
            if (!is_file) throw Error(code::kUnreadable, "a 7z archive cannot be read from a pipe; give its path");
            return std::make_unique<OnePassArchive>(packed,
                                                    [](archive* handle) { archive_read_support_format_7zip(handle); });
        case ArchiveKind::rar:
            return std::make_unique<OnePassArchive>(packed, [](archive* handle) {
                archive_read_support_format_rar(handle);
                archive_read_support_format_rar5(handle);
            });
        default:
            return std::make_unique<OnePassArchive>(packed, [](archive* handle) {
                archive_read_support_format_tar(handle);
                archive_read_set_options(handle, "read_concatenated_archives");
                // Even if its first header is damaged. This comes last, since setting an option undoes it.
                archive_read_set_format(handle, ARCHIVE_FORMAT_TAR);
            });
    }
}

}  // namespace sgftally
