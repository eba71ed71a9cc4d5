// Rows in Arrow's layout: int64, float64, date32 and utf8.
#pragma once

#include "python/arrow_interface.hpp"
#include "system/system.hpp"
#include "table/table.hpp"

#include <memory_resource>

namespace sgftally {

class RecordBatch {
public:
    static constexpr std::size_t kAlignment = 64;

    /// Takes the buffers from the batch's one block. For a table that is kept whole, the page faults of many small
    /// allocations would cost as much as the replay.
    struct Allocator {
        using value_type = char;  // NOLINT(readability-identifier-naming)
        std::pmr::memory_resource* arena = nullptr;

        [[nodiscard]] char* allocate(std::size_t size) const {
            return static_cast<char*>(arena->allocate(size, kAlignment));
        }
        void deallocate(char* /*piece*/, std::size_t /*size*/) const {}
        bool operator==(const Allocator&) const = default;
    };

    using Bytes = fmt::basic_memory_buffer<char, 1, Allocator>;

    struct Array {
        Type type;
        Bytes offsets;  ///< of text
        Bytes values;
        std::vector<std::uint8_t> validity{};  ///< a bit a row; it may stop after the last null until `finish`
        std::int64_t nulls = 0;
    };

    /// It makes room for so many rows, with as much text as `previous` had, if there was one.
    RecordBatch(const std::vector<ChosenColumn>& fields, std::size_t rows, const RecordBatch* previous);

    void append(const Batch& batch, std::size_t begin, std::size_t end);

    /// Comes after the last `append`.
    void finish();

    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t text_bytes() const;
    [[nodiscard]] const std::vector<Array>& arrays() const { return arrays_; }

private:
    std::size_t block_size_;
    std::shared_ptr<void> block_ = allocate_block(block_size_);
    std::pmr::monotonic_buffer_resource arena_{block_.get(), block_size_};
    std::size_t rows_ = 0;
    std::vector<Array> arrays_;
};

// Each fills `out`, whose parts can be moved away and released by themselves, on any thread.
void export_schema(const std::vector<ChosenColumn>& fields, ArrowSchema& out);
void export_batch(const std::shared_ptr<const RecordBatch>& batch, ArrowArray& out);

}  // namespace sgftally
