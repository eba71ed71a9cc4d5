#include "run/run.hpp"

#include "run/cores.hpp"
#include "run/sink.hpp"
#include "run/worker.hpp"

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

struct Helper {
    std::future<void> outcome;
    std::jthread thread;
};

std::vector<Helper> start_helpers(const Plan& plan, Feeder& feeder, Sequencer& sequencer) {
    const auto help = [&] {
        work_or_stop(sequencer, [&] {
            Worker worker(plan, sequencer);
            while (std::optional<Task> task = feeder.next()) worker.work_on(std::move(*task));
        });
    };
    std::vector<Helper> helpers;
    helpers.reserve(plan.jobs);
    try {
        while (helpers.size() + 1 < plan.jobs) {
            std::packaged_task<void()> work(help);
            helpers.push_back({work.get_future(), std::jthread(std::move(work))});
            move_to_other_core(helpers.back().thread.native_handle());
        }
    } catch (const std::system_error&) {
        return helpers;  // the system has no more threads to give, and fewer do the same work
    }
    return helpers;
}

}  // namespace

Counts run(const Plan& plan) {
    Sink sink(plan);
    if (!sink.is_usable()) return sink.finish();
    Sequencer sequencer(kBytesInFlight, [&](const Parcel& parcel) {
        sink.take(parcel);
        return sink.is_usable();
    });
    Feeder feeder(plan);
    std::vector<Helper> helpers;
    work_or_stop(sequencer, [&] {
        Worker worker(plan, sequencer);
        while (std::optional<Task> task = feeder.next()) {
            // A run of one task is over sooner than threads start.
            if (task->number == 1 && !worker.gathers()) helpers = start_helpers(plan, feeder, sequencer);
            if (!worker.work_on(std::move(*task))) break;
        }
        if (worker.gathers()) worker.finish();
    });
    for (Helper& helper : helpers) helper.outcome.get();
    return sink.finish();
}

}  // namespace sgftally
