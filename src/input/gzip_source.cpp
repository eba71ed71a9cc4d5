#include "input/gzip_source.hpp"

#include "text/finding.hpp"

namespace sgftally {

GzipSource::GzipSource(Source& packed) : packed_(packed) {
    constexpr int kGzipHeader = 16;
    if (inflateInit2(&stream_, kGzipHeader + MAX_WBITS) != Z_OK) throw std::bad_alloc();
}

GzipSource::~GzipSource() { inflateEnd(&stream_); }

std::size_t GzipSource::fetch(std::span<char> into) {
    stream_.next_out = reinterpret_cast<Bytef*>(into.data());
    stream_.avail_out = static_cast<uInt>(into.size());
    while (stream_.avail_out == into.size()) {
        if (stream_.avail_in == 0) {
            stream_.next_in = reinterpret_cast<Bytef*>(block_.data());
            stream_.avail_in = static_cast<uInt>(packed_.read(block_));
        }
        // A file may be several parts joined, and may be padded with zeros.
        if (between_parts_) {
            if (stream_.avail_in == 0) return 0;
            if (*stream_.next_in == 0) {
                ++stream_.next_in;
                --stream_.avail_in;
                continue;
            }
            if (*stream_.next_in != kGzipMagic.front())
                throw Error(code::kStrayText, "other bytes follow the gzip stream, and are skipped");
            inflateReset(&stream_);
        }

        const int status = inflate(&stream_, Z_NO_FLUSH);
        if (status == Z_MEM_ERROR) throw std::bad_alloc();
        between_parts_ = status == Z_STREAM_END;
        // What came before the damage is handed on first; the next call meets the damage again.
        if (status != Z_OK && !between_parts_ && stream_.avail_out == into.size()) {
            throw Error(code::kUnreadable, fmt::format("damaged gzip file: {}",
                                                       stream_.msg == nullptr ? "it ends too early" : stream_.msg));
        }
    }
    return into.size() - stream_.avail_out;
}

}  // namespace sgftally
