#pragma once

#include "engine/job.hpp"
#include "run/task_queue.hpp"

#include <atomic>

namespace sgftally {

struct RunOptions {
    std::optional<unsigned> threads{};  ///< at most; by default, one for each core that the process may use
    std::function<void(const Counts&)> on_progress{};
    const std::atomic<bool>* stop = nullptr;  ///< another thread may set it to end the run
};

/// Does a job on all the inputs. What went wrong has been reported to `destination`, and is in the counts.
/// That is called by one thread at a time, and not always the same.
Counts run(const Job& job, TaskQueue& tasks, Destination& destination, const RunOptions& options);

}  // namespace sgftally
