#include "run/sequencer.hpp"

namespace sgftally {

Sequencer::Sequencer(std::size_t budget, std::function<bool(TaskOutput&)> deliver)
    : budget_(budget), deliver_(std::move(deliver)) {}

bool Sequencer::hand_in(std::uint64_t task, TaskOutput& output) {
    std::unique_lock lock(mutex_);
    bytes_ += weight_of(output);
    waiting_.emplace(task, std::move(output));
    output = {};
    if (!delivering_) deliver_due(lock);
    changed_.wait(lock, [&] { return stopped_ || bytes_ <= budget_ || (task == due_ && !delivering_); });
    if (!spare_.empty()) {
        output.bytes = std::move(spare_.back());
        spare_.pop_back();
    }
    return !stopped_;
}

void Sequencer::stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    changed_.notify_all();
}

std::size_t Sequencer::weight_of(const TaskOutput& output) {
    return sizeof output + output.bytes.capacity() + output.other_bytes;
}

void Sequencer::deliver_due(std::unique_lock<std::mutex>& lock) {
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

}  // namespace sgftally
