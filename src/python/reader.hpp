#pragma once

#include "python/background_run.hpp"
#include "python/interpreter.hpp"

namespace sgftally {

/// One pass over a table, for Python itself or for a consumer of Arrow streams. It starts at the first `next`.
class Reader {
public:
    static constexpr std::size_t kUsualRows = 65536;
    static constexpr std::size_t kUsualBytes = std::size_t{16} << 20U;

    Reader(std::shared_ptr<const TableRequest> request, std::size_t batch_rows, std::size_t batch_bytes)
        : request_(std::move(request)), batch_rows_(batch_rows), batch_bytes_(batch_bytes) {}

    [[nodiscard]] const std::vector<Field>& fields() const { return request_->fields; }

    /// Null at the end. Any thread may call it, with the GIL or without; it waits without. It issues the warnings,
    /// and throws what a signal handler raises, and for a warning that is to be an error.
    std::shared_ptr<RecordBatch> next(const InterruptWatch* interrupts = nullptr);

    /// Ends its threads.
    void close();

private:
    std::shared_ptr<const TableRequest> request_;
    std::size_t batch_rows_;
    std::size_t batch_bytes_;
    std::mutex mutex_;
    std::shared_ptr<BackgroundRun> run_;
    bool is_closed_ = false;
};

/// Sees to it that no read keeps the interpreter from ending, or outlives it.
void prepare_for_exit();

void export_stream(const std::shared_ptr<const TableRequest>& request, ArrowArrayStream& out);

}  // namespace sgftally
