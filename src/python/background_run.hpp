#pragma once

#include "python/record_batch.hpp"
#include "run/run.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <variant>

namespace sgftally {

/// A call of one of the module's functions, checked and ready to be run any number of times.
struct TableRequest : Request {
    Inputs inputs;
    std::vector<Field> fields;
};

/// A run on threads of its own, which never touch Python. It stays a few batches ahead of whoever takes them.
class BackgroundRun final : private Sink {
public:
    struct End {};
    using Item = std::variant<std::shared_ptr<RecordBatch>, Message, std::exception_ptr, End>;

    /// A batch has `batch_rows`, unless it is the last or holds over `batch_bytes` of text.
    static std::shared_ptr<BackgroundRun> start(std::shared_ptr<const TableRequest> request, std::size_t batch_rows,
                                                std::size_t batch_bytes);

    ~BackgroundRun() override;

    /// Nothing if none has come in this time, or the process is ending. After the end, the end again. It throws in a
    /// forked child, which has none of the threads.
    std::optional<Item> take(std::chrono::milliseconds patience);

    /// Ends the threads of every run, before the process takes away what they use.
    static void stop_all();

private:
    BackgroundRun(std::shared_ptr<const TableRequest> request, std::size_t batch_rows, std::size_t batch_bytes);

    void work();
    void stop();

    void put(Item item);

    void add(const Batch& batch) override;
    void end() override;
    void report(const Message& message) override { put(message); }

    std::shared_ptr<const TableRequest> request_;
    std::size_t batch_rows_;
    std::size_t batch_bytes_;
    std::shared_ptr<RecordBatch> growing_;
    std::shared_ptr<RecordBatch> previous_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Item> items_;
    unsigned forks_ = fork_count();
    std::thread thread_;
};

}  // namespace sgftally
