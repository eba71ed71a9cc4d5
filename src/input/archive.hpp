// Archives and compressed files. A build without libarchive has the same functions, and they say what is missing.
#pragma once

#include "input/source.hpp"

#include <memory>
#include <string>

namespace sgftally {

/// The current member's bytes, and the way to the next.
class Archive : public Source {
public:
    struct Member {
        std::string name;  ///< bytes, in whatever encoding the archive has them
        bool is_hard_link = false;
    };

    /// Moves to the next file. After an `Error` from here, the rest of the archive is lost.
    virtual std::optional<Member> next_member() = 0;
};

/// Opens a zip, 7z or tar. `packed` must outlive the result.
std::unique_ptr<Archive> open_archive(Source& packed);

/// Opens a gzip, bzip2, xz or zstd stream. `packed` must outlive the result.
std::unique_ptr<Source> open_compressed(Source& packed);

}  // namespace sgftally
