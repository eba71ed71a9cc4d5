#include "input/archive.hpp"
#include "text/finding.hpp"

namespace sgftally {

std::unique_ptr<Archive> open_archive(Source& /*packed*/, ArchiveKind /*kind*/) {
    throw Error(code::kUnreadable,
                "this build has no libarchive, which archives and compressed files need; unpack the file, or install "
                "libarchive-dev and zlib1g-dev and build again");
}

std::unique_ptr<Source> open_compressed(Source& packed) { return open_archive(packed, {}); }

}  // namespace sgftally
