// From the bytes of one input to the documents in it. Names decide only what is worth opening; content decides the
// rest.
#pragma once

#include "input/archive.hpp"
#include "text/finding.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace sgftally {

enum class NameKind : std::uint8_t { other, record, archive };

NameKind kind_of_name(std::string_view path);

/// Whether any part of the path is hidden or is `__MACOSX`.
bool is_passed_over(std::string_view path);

/// For the error `no-records`.
inline constexpr std::string_view kNoRecords = "it holds no .sgf, .sgfs, .gib, .ngf, .ugf or .ugi file";

/// The documents in one input: itself, what it decompresses to, or the members of the archive that it is.
class Unpacker {
public:
    Unpacker(std::string name, Source& source) : name_(std::move(name)), source_(source) {}

    std::optional<Document> next();

private:
    /// A source, and the decompressors that are stacked on it.
    class Layers {
    public:
        Source& unwrap(Source& packed);
        void clear();
        ~Layers() { clear(); }

    private:
        std::vector<std::unique_ptr<Source>> stack_;
    };

    std::optional<Document> next_member();
    Document open_member(const Archive::Member& member);

    std::string name_;
    Source& source_;
    Layers outer_;
    std::unique_ptr<Archive> archive_;
    std::unique_ptr<Source> member_;
    Layers inner_;
    bool has_told_anything_ = false;  ///< a record, or why there is none
    bool done_ = false;
};

}  // namespace sgftally
