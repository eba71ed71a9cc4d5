#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

namespace sgftally {

/// Bytes that can be written in place. Unlike std::string it does not clear the room that it makes.
class Buffer {
public:
    using value_type = char;  // NOLINT(readability-identifier-naming): for std::back_inserter

    Buffer() = default;
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    Buffer(Buffer&& other) noexcept { swap(other); }
    Buffer& operator=(Buffer&& other) noexcept {
        Buffer(std::move(other)).swap(*this);
        return *this;
    }
    ~Buffer() = default;

    [[nodiscard]] std::string_view view() const { return {bytes_.get(), size_}; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    void truncate(std::size_t size) { size_ = size; }
    void drop_front(std::size_t count) {
        if (count > 0) commit(std::ranges::copy(view().substr(count), bytes_.get()).out);
    }

    /// Returns the end, with room for `count` bytes after it. `commit` takes the new end.
    char* room(std::size_t count) {
        if (capacity_ - size_ < count) grow(size_ + count);
        return bytes_.get() + size_;
    }
    void commit(const char* end) { size_ = static_cast<std::size_t>(end - bytes_.get()); }

    void push_back(char byte) {
        *room(1) = byte;
        ++size_;
    }
    void append(std::string_view text) { commit(std::ranges::copy(text, room(text.size())).out); }

private:
    void swap(Buffer& other) noexcept {
        std::swap(bytes_, other.bytes_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    void grow(std::size_t needed) {
        capacity_ = std::max(needed, 2 * capacity_);
        auto larger = std::make_unique_for_overwrite<char[]>(capacity_);  // NOLINT(modernize-avoid-c-arrays)
        std::ranges::copy(view(), larger.get());
        bytes_ = std::move(larger);
    }

    std::unique_ptr<char[]> bytes_;  // NOLINT(modernize-avoid-c-arrays)
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace sgftally
