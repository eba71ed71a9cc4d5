#pragma once

#include "python/interpreter.hpp"
#include "python/record_batch.hpp"
#include "run/run.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <variant>

namespace sgftally {

/// A call of one of the module's functions, checked and ready to be run any number of times.
struct TableRequest : Request {
    Inputs inputs;
};

/// One pass over a table, for Python itself or for a consumer of Arrow streams. From the first `next` it runs on
/// threads of its own, which never touch Python, and stays a few batches ahead.
class BatchReader final : private Sink {
public:
    static constexpr std::size_t kUsualRows = 65536;
    static constexpr std::size_t kUsualBytes = std::size_t{16} << 20U;

    /// A batch has `batch_rows`, unless it is the last or holds over `batch_bytes` of text.
    static std::shared_ptr<BatchReader> make(std::shared_ptr<const TableRequest> request, std::size_t batch_rows,
                                             std::size_t batch_bytes);

    [[nodiscard]] const std::vector<ChosenColumn>& fields() const { return request_->columns; }

    /// Returns null at the end. Any thread may call it, with the GIL or without; it waits without. It issues the
    /// warnings, and throws what a signal handler raises, for a warning that is to be an error, and in a forked child.
    std::shared_ptr<RecordBatch> next(const InterruptWatch* interrupts = nullptr);
    /// Ends its threads.
    void close();

private:
    /// A null batch is the end.
    using Item = std::variant<std::shared_ptr<RecordBatch>, Message, std::exception_ptr>;

    void work();
    void put(Item item);
    std::optional<Item> take();
    void add(const Batch& batch) override;
    void end() override;
    void report(const Message& message) override { put(message); }

    std::shared_ptr<const TableRequest> request_;
    std::size_t batch_rows_ = 0;
    std::size_t batch_bytes_ = 0;
    std::shared_ptr<RecordBatch> growing_;
    std::shared_ptr<RecordBatch> previous_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    std::thread thread_;
    std::atomic<long> started_at_ = -1;  ///< the `fork_count` when its thread started
};

/// Sees to it that no read keeps the interpreter from ending, or outlives it.
void prepare_for_exit();

void export_stream(const std::shared_ptr<const TableRequest>& request, ArrowArrayStream& out);

}  // namespace sgftally
