#pragma once

#include <cstddef>
#include <memory>
#include <memory_resource>

namespace sgftally {

/// Memory that is handed out piece by piece and freed at once. A large one asks for huge pages: for a table that is
/// kept whole, the faults of small ones cost as much as the replay.
class Arena {
public:
    /// It grows past `expected_bytes` when it must.
    explicit Arena(std::size_t expected_bytes);

    /// An allocator for fmt's buffers.
    struct Allocator {
        using value_type = char;  // NOLINT(readability-identifier-naming)
        Arena* arena = nullptr;

        [[nodiscard]] char* allocate(std::size_t size) const {
            return static_cast<char*>(arena->pieces_.allocate(size, kAlignment));
        }
        void deallocate(char* /*piece*/, std::size_t /*size*/) const {}
        bool operator==(const Allocator&) const = default;
    };

    /// Of every piece.
    static constexpr std::size_t kAlignment = 64;

private:
    std::unique_ptr<void, void (*)(void*)> block_;
    std::pmr::monotonic_buffer_resource pieces_;
};

}  // namespace sgftally
