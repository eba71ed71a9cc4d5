// Archives (zip, 7z, RAR and tar) and compressed streams (gzip, bzip2, xz and zstd).
#pragma once

#include "text/source.hpp"

#include <memory>
#include <string>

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

}  // namespace sgftally
