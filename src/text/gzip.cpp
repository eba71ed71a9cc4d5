#include "text/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

namespace sgftally {

std::optional<std::string> gunzip(std::string_view packed, std::size_t most_bytes) {
    // The last four bytes of a gzip stream give its unpacked size, lowest byte first.
    std::size_t size = 0;
    for (std::size_t i = 1; i <= 4 && i <= packed.size(); ++i)
        size = size << 8U | static_cast<unsigned char>(packed[packed.size() - i]);
    constexpr int kGzipHeader = 16;
    z_stream stream{};
    if (size > most_bytes) return std::nullopt;
    std::string plain(size, '\0');
    if (inflateInit2(&stream, kGzipHeader + MAX_WBITS) != Z_OK) return std::nullopt;
    stream.next_in = reinterpret_cast<const unsigned char*>(packed.data());
    stream.avail_in = static_cast<unsigned>(packed.size());
    stream.next_out = reinterpret_cast<unsigned char*>(plain.data());
    stream.avail_out = static_cast<unsigned>(size);
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return status == Z_STREAM_END ? std::optional(std::move(plain)) : std::nullopt;
}

}  // namespace sgftally
