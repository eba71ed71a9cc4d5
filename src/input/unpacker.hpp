// From the bytes of one input to the documents in it, through archives and compression. Names decide only what is
// worth opening; content decides the rest.
#pragma once

#include "text/source.hpp"

namespace sgftally {

/// The current member's bytes, and the way to the next.
class Archive : public Source {
public:
    struct Member {
        std::string name;  ///< bytes, in whatever encoding the archive has them
        bool is_link = false;
    };

    /// Moves to the next file. After an `Error` from here it may be called again, for what can still be read.
    virtual std::optional<Member> next_member() = 0;
};

enum class ArchiveKind : std::uint8_t { zip, seven_zip, rar, tar };

/// `packed` must outlive the result.
std::unique_ptr<Archive> open_archive(Source& packed, ArchiveKind kind);

/// What `packed` decompresses to, or null if it is not compressed. `packed` must outlive the result.
std::unique_ptr<Source> open_compressed(Source& packed);

enum class NameKind : std::uint8_t { other, record, archive };

NameKind kind_of_name(std::string_view path);

/// Whether any part of the path is hidden or is `__MACOSX`.
bool is_passed_over(std::string_view path);

/// The cause of the error `no-records`.
Sentence describe_no_records();

/// The documents in one input: itself, what it decompresses to, or the members of the archive that it is.
class Unpacker {
public:
    Unpacker(std::string name, Source& source) : name_(std::move(name)), source_(source) {}

    std::optional<Document> next();

private:
    using Decompressors = std::vector<std::unique_ptr<Source>>;

    static Source& unwrap(Source& packed, Decompressors& stack);
    std::optional<Document> next_member();
    Document open_member(const Archive::Member& member);

    std::string name_;
    Source& source_;
    Decompressors outer_;
    std::unique_ptr<Archive> archive_;

    Decompressors inner_;
    bool has_given_any_ = false;  ///< it has given a record or an error
    bool done_ = false;
};

}  // namespace sgftally
