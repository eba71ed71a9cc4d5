// gzip, bzip2, xz and zstd, each by its own library. libarchive's filters would pass damage on unseen: they skip gzip's
// checksum, and take a spoilt bzip2 header for the end. They also refuse the long windows of `zstd --long`.
#pragma once

#include "text/source.hpp"

#include <memory>

namespace sgftally {

/// What `packed` decompresses to, or null if it is not compressed. `packed` must outlive the result.
std::unique_ptr<Source> open_compressed(Source& packed);

}  // namespace sgftally
