#include "run/threads.hpp"

#include "system/system.hpp"

#include <list>

namespace sgftally {
namespace {

/// Counts a thread among those of the process that are at shared work, for as long as it lives.
class BusyThread {
public:
    BusyThread() { ++count(); }
    BusyThread(const BusyThread&) = delete;
    BusyThread& operator=(const BusyThread&) = delete;
    ~BusyThread() { --count(); }

    static std::atomic<unsigned>& count() {
        static std::atomic<unsigned> busy = 0;
        return busy;
    }
};

}  // namespace

void share_work(std::optional<unsigned> most_threads, std::size_t count, const std::function<void(std::size_t)>& job) {
    unsigned threads = kHasThreads ? most_threads.value_or(usable_cores()) : 1;
    std::atomic<std::size_t> next = 0;
    const auto take_jobs = [&](const std::function<void()>& before_each) {
        try {
            for (std::size_t number = next++; number < count; number = next++) {
                before_each();
                job(number);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const BusyThread self;
    std::list<Helper> helpers;
    // A core may fall idle at any time, as the run's other games end.
    take_jobs([&] {
        try {
            while (BusyThread::count() < threads && next + helpers.size() < count) {
                helpers.emplace_back([&take_jobs, flag = stop_flag, busy = std::make_shared<BusyThread>()]() mutable {
                    const auto own = std::move(busy);
                    const StopScope stop_scope(flag);
                    take_jobs([] {});
                });
            }
        } catch (const std::system_error&) {
            threads = 1;  // the system has no more to give
        }
    });
    for (Helper& helper : helpers) helper.wait();
}

}  // namespace sgftally
