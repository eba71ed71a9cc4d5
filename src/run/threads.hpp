#pragma once

#include "text/stop.hpp"

#include <functional>
#include <future>
#include <optional>
#include <thread>

namespace sgftally {

/// A thread that keeps what its work throws. `std::async` would do, but libc++'s hangs if no thread can be started.
class Helper {
public:
    explicit Helper(std::function<void()> work) : work_(std::move(work)), thread_(std::ref(work_)) {}
    Helper(const Helper&) = delete;
    Helper& operator=(const Helper&) = delete;
    ~Helper() { thread_.join(); }

    /// Throws what the work threw.
    void wait() { result_.get(); }

private:
    std::packaged_task<void()> work_;
    std::future<void> result_ = work_.get_future();
    std::thread thread_;
};

/// While it lives, `stop_if_asked` on this thread looks at the flag.
class StopScope {
public:
    explicit StopScope(const std::atomic<bool>* flag) { stop_flag = flag; }
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;
    ~StopScope() { stop_flag = nullptr; }
};

/// The `Environment::share_work` of an ordinary process.
void share_work(std::optional<unsigned> most_threads, std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace sgftally
