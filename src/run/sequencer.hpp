#pragma once

#include "run/task_output.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

namespace sgftally {

/// Delivers the outputs of numbered tasks in order, one at a time, on whichever thread finds them due.
/// The oldest task streams; the others wait when the budget of bytes is spent.
class Sequencer {
public:
    /// `deliver` returns whether the run can go on.
    Sequencer(std::size_t budget, std::function<bool(TaskOutput&)> deliver);

    /// Takes `output`, and leaves an empty one whose memory has been used before. Returns false once the run has
    /// stopped.
    bool hand_in(std::uint64_t task, TaskOutput& output);
    void stop();

private:
    static std::size_t weight_of(const TaskOutput& output);
    void deliver_due(std::unique_lock<std::mutex>& lock);

    std::size_t budget_;
    std::function<bool(TaskOutput&)> deliver_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::multimap<std::uint64_t, TaskOutput> waiting_;
    std::vector<Buffer> spare_;
    std::size_t bytes_ = 0;
    std::uint64_t due_ = 0;
    bool delivering_ = false;
    bool stopped_ = false;
};

}  // namespace sgftally
