#include "run/run.hpp"

#include "engine/collector.hpp"
#include "engine/scanner.hpp"
#include "run/sequencer.hpp"
#include "text/detect.hpp"
#include "text/stop.hpp"

#include <sched.h>

#include <future>

namespace sgftally {
namespace {

constexpr std::size_t kBytesInFlight = std::size_t{16} << 20U;

unsigned usable_cores() {
#ifdef __linux__
    if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<unsigned>(CPU_COUNT(&cores));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

/// One thread's share of the tasks. `on_task` is told each one's number before it is begun.
/// Whatever ends it early ends the other threads too.
void work(const Job& job, TaskQueue& tasks, Sequencer& sequencer, const std::function<void(std::uint64_t)>& on_task) {
    try {
        std::uint64_t number = 0;
        Output out([&](Parcel& parcel) {
            if (!sequencer.hand_in(number, parcel)) throw Stopped();
        });
        Scanner scanner(job, out);
        while (std::optional<Task> task = tasks.next()) {
            number = task->number;
            if (on_task) on_task(number);
            for (auto& item : task->items) {
                if (const Chunk* const chunk = std::get_if<Chunk>(&item)) {
                    scanner.scan(*chunk);
                    continue;
                }
                InputReader reader(std::get<InputFile>(std::move(item)), job.read, std::nullopt);
                while (const std::optional<Chunk> chunk = reader.next()) scanner.scan(*chunk);
            }
            out.end_task(task->input_bytes);
        }
    } catch (const Stopped&) {
        sequencer.stop();
    } catch (...) {
        sequencer.stop();
        throw;
    }
}

}  // namespace

Counts run(const Job& job, TaskQueue& tasks, Destination& destination, const RunOptions& options) {
    Collector collector(job, destination);
    Sequencer sequencer(kBytesInFlight, [&](Parcel& parcel) {
        const bool wants_more = collector.take(parcel);
        if (options.on_progress) options.on_progress(collector.counts());
        return wants_more;
    });
    const unsigned threads = options.threads.value_or(usable_cores());
    stop_flag = options.stop;
    std::vector<std::future<void>> helpers;
    helpers.reserve(threads);
    work(job, tasks, sequencer, [&](std::uint64_t task) {
        try {
            // A run of one task is over sooner than threads start.
            while (task == 1 && helpers.size() + 1 < threads)
                helpers.push_back(std::async(std::launch::async, [&] {
                    stop_flag = options.stop;
                    work(job, tasks, sequencer, {});
                }));
        } catch (const std::system_error&) {
            return;  // the system has no more threads to give, and fewer do the same work
        }
    });
    for (std::future<void>& helper : helpers) helper.get();
    return collector.finish(decode_unlabelled(tasks.inputs().list.value_or("")));
}

}  // namespace sgftally
