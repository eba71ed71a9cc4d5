#pragma once

#include "engine/parcel.hpp"

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <vector>

namespace sgftally {

/// Delivers the parcels of numbered tasks in order, one at a time, on whichever worker finds them due.
/// The oldest task streams; the others wait when the budget of bytes is spent.
class Sequencer {
public:
    /// `deliver` returns whether the run can go on.
    Sequencer(std::size_t budget, std::function<bool(Parcel&)> deliver)
        : budget_(budget), deliver_(std::move(deliver)) {}

    /// Takes `parcel`, and leaves an empty one whose memory has been used before. False once the run has stopped.
    bool hand_in(std::uint64_t task, Parcel& parcel);

    void stop();

private:
    void deliver_due(std::unique_lock<std::mutex>& lock);

    std::size_t budget_;
    std::function<bool(Parcel&)> deliver_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::multimap<std::uint64_t, Parcel> waiting_;
    std::vector<Buffer> spare_;
    std::size_t bytes_ = 0;
    std::uint64_t due_ = 0;
    bool delivering_ = false;
    bool stopped_ = false;
};

}  // namespace sgftally
