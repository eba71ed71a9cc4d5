// A growing buffer of bytes, for input and for output.
#pragma once

#include <fmt/format.h>

#include <string_view>

namespace sgftally {

/// Bytes that can be written in place: unlike std::string it does not clear the room that it makes.
/// It keeps next to nothing inline, so that moving it leaves its bytes where they are.
using Buffer = fmt::basic_memory_buffer<char, 1>;

inline std::string_view view(const Buffer& buffer) { return {buffer.data(), buffer.size()}; }

inline void append(Buffer& buffer, std::string_view text) { buffer.append(text.data(), text.data() + text.size()); }

/// Returns the end, with room for `count` bytes after it. `resize` then takes in what was written.
template <class Allocator>
char* make_room(fmt::basic_memory_buffer<char, 1, Allocator>& buffer, std::size_t count) {
    buffer.reserve(buffer.size() + count);
    return buffer.data() + buffer.size();
}

/// Where an encoder puts its bytes.
class ByteSink {
public:
    static constexpr std::size_t kFullBytes = std::size_t{256} << 10U;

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
