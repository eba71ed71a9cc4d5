#pragma once

#include "text/source.hpp"

#include <zlib.h>

#include <array>

namespace sgftally {

inline constexpr std::string_view kGzipMagic = "\x1F\x8B";

/// Inflates with zlib itself: libarchive's gzip filter does not look at the checksum, and would pass damage on unseen.
class GzipSource final : public Source {
public:
    explicit GzipSource(Source& packed);
    ~GzipSource() override;

private:
    std::size_t fetch(std::span<char> into) override;

    Source& packed_;
    z_stream stream_{};
    std::array<char, 32768> block_{};
    bool between_parts_ = false;
};

}  // namespace sgftally
