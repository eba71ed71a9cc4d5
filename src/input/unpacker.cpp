#include "input/unpacker.hpp"

#include "text/ascii.hpp"

namespace sgftally {
namespace {

using namespace std::string_view_literals;

std::optional<ArchiveKind> kind_of_archive(Source& source) {
    constexpr std::size_t kTarMagicAt = 257;
    const std::string_view head = source.peek(kTarMagicAt + 8);
    const std::string_view tar = head.substr(std::min(head.size(), kTarMagicAt));
    if (head.starts_with("PK\3\4") || head.starts_with("PK\5\6")) return ArchiveKind::zip;
    if (head.starts_with("7z\xBC\xAF\x27\x1C")) return ArchiveKind::seven_zip;
    if (head.starts_with("Rar!\x1A\x07")) return ArchiveKind::rar;
    if (tar.starts_with("ustar\0"sv) || tar.starts_with("ustar  \0"sv)) return ArchiveKind::tar;
    return std::nullopt;
}

/// An archive whose first bytes are damaged, or a tar of the oldest kind, is known by its name. Its NUL
/// bytes confirm that: a record has none, or in UTF-16 no run of them.
std::optional<ArchiveKind> kind_of_archive(Source& source, std::string_view name) {
    const std::optional<ArchiveKind> kind = kind_of_archive(source);
    if (kind || kind_of_name(name) != NameKind::archive) return kind;
    constexpr std::size_t kTarHeaderBytes = 512;
    const std::string_view head = source.peek(kTarHeaderBytes).substr(0, kTarHeaderBytes);
    if (to_lower(name).ends_with(".zip")) return contains(head, "\0\0"sv) ? std::optional(ArchiveKind::zip) : kind;
    return head.size() == kTarHeaderBytes && head.ends_with("\0\0\0\0"sv) ? std::optional(ArchiveKind::tar) : kind;
}

}  // namespace

NameKind kind_of_name(std::string_view path) {
    std::string extension = take_extension(path);
    if (is_one_of(extension, "gz bz2 xz zst")) extension = take_extension(path);
    if (is_one_of(extension, "sgf sgfs gib ngf ugf ugi")) return NameKind::record;
    return is_one_of(extension, "zip 7z rar tar tgz tbz tbz2 txz tzst") ? NameKind::archive : NameKind::other;
}

bool is_passed_over(std::string_view path) {
    return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
        return part == "__MACOSX" || (part.starts_with('.') && part != "." && part != "..");
    });
}

Sentence describe_no_records() { return say("no-records", "it holds no .sgf, .sgfs, .gib, .ngf, .ugf or .ugi file"); }

Source& Unpacker::unwrap(Source& packed, Decompressors& stack) {
    constexpr std::size_t kMostLayers = 4;  // a file can be made that decompresses to itself
    Source* source = &packed;
    while (std::unique_ptr<Source> unpacked = open_compressed(*source)) {
        if (stack.size() == kMostLayers)
            throw Error(code::kLimit, say("compressed-too-often", "it is compressed more than 4 times over"));
        source = stack.emplace_back(std::move(unpacked)).get();
    }
    return *source;
}

std::optional<Document> Unpacker::next() {
    if (done_) return std::nullopt;
    try {
        if (!archive_) {
            done_ = true;
            Source& source = unwrap(source_, outer_);
            const std::optional<ArchiveKind> kind = kind_of_archive(source, name_);
            if (!kind) return Document{name_, &source};
            archive_ = open_archive(source, *kind);
            done_ = false;
        }
        return next_member();
    } catch (const Error& error) {
        has_given_any_ = true;
        return Document{.name = name_, .problem = error.finding()};
    }
}

std::optional<Document> Unpacker::next_member() {
    inner_.clear();
    while (const std::optional<Archive::Member> member = archive_->next_member()) {
        if (!is_passed_over(member->name) && kind_of_name(member->name) != NameKind::other) return open_member(*member);
    }
    done_ = true;
    if (!has_given_any_) throw Error(code::kNoRecords, describe_no_records());
    return std::nullopt;
}

Document Unpacker::open_member(const Archive::Member& member) {
    std::string_view path = member.name;
    while (path.starts_with("./") || path.starts_with('/')) path.remove_prefix(path.find('/') + 1);
    Document document{.name = name_ + '/' + decode_unlabelled(path)};
    try {
        if (kind_of_name(path) != NameKind::archive) {
            has_given_any_ = true;
            if (member.is_link)
                throw Error(code::kUnreadable,
                            say("member-is-link", "it is a link; pack with --dereference --hard-dereference"));
            Source& source = unwrap(*archive_, inner_);
            if (!kind_of_archive(source)) document.source = &source;
        }
        if (document.source == nullptr) {
            document.problem = {
                code::kNestedArchive,
                {},
                say("nested-archive", "an archive inside an archive is passed over; unpack the outer one")};
        }
    } catch (const Error& error) {
        document.problem = error.finding();
    }
    return document;
}

}  // namespace sgftally
