#include "python/arena.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace sgftally {
namespace {

void* allocate_block(std::size_t size) {
    constexpr std::size_t kHugePage = std::size_t{2} << 20U;
    void* block = nullptr;
    if (posix_memalign(&block, size >= kHugePage ? kHugePage : Arena::kAlignment, size) != 0) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (size >= kHugePage) madvise(block, size - (size % kHugePage), MADV_HUGEPAGE);
#endif
    return block;
}

}  // namespace

Arena::Arena(std::size_t expected_bytes)
    : block_(allocate_block(expected_bytes), std::free), pieces_(block_.get(), expected_bytes) {}

}  // namespace sgftally
