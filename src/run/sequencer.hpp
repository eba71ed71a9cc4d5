#pragma once

#include "run/scanner.hpp"

#include <condition_variable>
#include <map>
#include <mutex>

namespace sgftally {

/// Delivers the outputs of numbered tasks in order, one at a time, on whichever thread finds them due.
/// The oldest task streams; the others wait when the budget of bytes is spent.
class Sequencer {
public:
    /// `deliver` returns whether the run can go on.
    Sequencer(std::size_t budget, std::function<bool(TaskOutput&)> deliver)
        : budget_(budget), deliver_(std::move(deliver)) {}

    /// Takes `output`, and leaves an empty one whose memory has been used before. Returns false once the run has
    /// stopped.
    bool hand_in(std::uint64_t task, TaskOutput& output) {
        std::unique_lock lock(mutex_);
        bytes_ += weight_of(output);
        waiting_.emplace(task, std::exchange(output, {}));
        if (!delivering_) deliver_due(lock);
        changed_.wait(lock, [&] { return stopped_ || bytes_ <= budget_ || (task == due_ && !delivering_); });
        if (!spare_.empty()) {
            output.bytes = std::move(spare_.back());
            spare_.pop_back();
        }
        return !stopped_;
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        stopped_ = true;
        changed_.notify_all();
    }

private:
    static std::size_t weight_of(const TaskOutput& output) {
        return sizeof output + output.bytes.capacity() + output.other_bytes;
    }

    void deliver_due(std::unique_lock<std::mutex>& lock) {
        delivering_ = true;
        while (!stopped_ && !waiting_.empty() && waiting_.begin()->first == due_) {
            TaskOutput output = std::move(waiting_.extract(waiting_.begin()).mapped());
            lock.unlock();
            const bool goes_on = deliver_(output);
            output.games.clear();
            lock.lock();
            stopped_ = stopped_ || !goes_on;
            bytes_ -= weight_of(output);
            if (output.ends_task) ++due_;
            spare_.push_back(std::move(output.bytes));
            changed_.notify_all();
        }
        delivering_ = false;
    }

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
