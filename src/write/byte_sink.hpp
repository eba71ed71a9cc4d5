#pragma once

#include "text/buffer.hpp"

namespace sgftally {

/// Where an encoder puts its bytes.
class ByteSink {
public:
    static constexpr std::size_t kFullBytes = std::size_t{256} << 10U;

    ByteSink() = default;
    ByteSink(const ByteSink&) = delete;
    ByteSink& operator=(const ByteSink&) = delete;
    virtual ~ByteSink() = default;

    Buffer& bytes() { return bytes_; }

    /// Call it between rows, since one game can give gigabytes.
    void flush_if_full() {
        if (bytes_.size() >= kFullBytes) flush();
    }

private:
    /// A sink that keeps all its bytes has nothing to do.
    virtual void flush() {}

    Buffer bytes_;
};

}  // namespace sgftally
