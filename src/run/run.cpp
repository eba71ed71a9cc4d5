#include "run/run.hpp"

#include "run/sink.hpp"
#include "run/worker.hpp"

#include <sched.h>

#include <future>

namespace sgftally {
namespace {

constexpr std::size_t kBytesInFlight = std::size_t{16} << 20U;

/// Runs `work`. Whatever ends it early ends the other workers too.
void work_or_stop(Sequencer& sequencer, const std::function<void()>& work) {
    try {
        work();
    } catch (const Worker::Stopped&) {
        return;
    } catch (...) {
        sequencer.stop();
        throw;
    }
}

std::vector<std::future<void>> start_helpers(const Plan& plan, Feeder& feeder, Sequencer& sequencer) {
    const auto help = [&] {
        Worker worker(plan, sequencer);
        while (std::optional<Task> task = feeder.next()) worker.work_on(std::move(*task));
    };
    std::vector<std::future<void>> helpers;
    try {
        while (helpers.size() + 1 < plan.jobs)
            helpers.push_back(std::async(std::launch::async, work_or_stop, std::ref(sequencer), help));
    } catch (const std::system_error&) {
        return helpers;  // the system has no more threads to give, and fewer do the same work
    }
    return helpers;
}

}  // namespace

unsigned usable_cores() {
#ifdef __linux__
    if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

Counts run(const Plan& plan) {
    Sink sink(plan);
    if (!sink.is_usable()) return sink.finish();
    Sequencer sequencer(kBytesInFlight, [&](const Parcel& parcel) {
        sink.take(parcel);
        return sink.is_usable();
    });
    Feeder feeder(plan);
    std::vector<std::future<void>> helpers;
    work_or_stop(sequencer, [&] {
        Worker worker(plan, sequencer);
        while (std::optional<Task> task = feeder.next()) {
            // A run of one task is over sooner than threads start.
            if (task->number == 1 && !worker.gathers()) helpers = start_helpers(plan, feeder, sequencer);
            if (!worker.work_on(std::move(*task))) break;
        }
        if (worker.gathers()) worker.finish();
    });
    for (std::future<void>& helper : helpers) helper.get();
    return sink.finish();
}

}  // namespace sgftally
