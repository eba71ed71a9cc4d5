#include "run/sequencer.hpp"

#include <utility>

namespace sgftally {
namespace {

std::size_t weight_of(const Parcel& parcel) { return sizeof parcel + parcel.bytes.capacity() + parcel.other_bytes; }

}  // namespace

bool Sequencer::hand_in(std::uint64_t task, Parcel& parcel) {
    std::unique_lock lock(mutex_);
    bytes_ += weight_of(parcel);
    waiting_.emplace(task, std::exchange(parcel, {}));
    if (!delivering_) deliver_due(lock);
    changed_.wait(lock, [&] { return stopped_ || bytes_ <= budget_ || (task == due_ && !delivering_); });
    if (!spare_.empty()) {
        parcel.bytes = std::move(spare_.back());
        spare_.pop_back();
    }
    return !stopped_;
}

void Sequencer::deliver_due(std::unique_lock<std::mutex>& lock) {
    delivering_ = true;
    while (!stopped_ && !waiting_.empty() && waiting_.begin()->first == due_) {
        Parcel parcel = std::move(waiting_.extract(waiting_.begin()).mapped());
        lock.unlock();
        const bool goes_on = deliver_(parcel);
        parcel.parts.clear();
        lock.lock();
        stopped_ = stopped_ || !goes_on;
        bytes_ -= weight_of(parcel);
        if (parcel.ends_task) ++due_;
        spare_.push_back(std::move(parcel.bytes));
        changed_.notify_all();
    }
    delivering_ = false;
}

void Sequencer::stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    changed_.notify_all();
}

}  // namespace sgftally
