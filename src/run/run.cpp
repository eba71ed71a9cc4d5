#include "run/run.hpp"

#include "commands/evaluating.hpp"
#include "run/collector.hpp"
#include "run/input_reader.hpp"
#include "run/resume.hpp"
#include "run/scanner.hpp"
#include "run/sequencer.hpp"
#include "run/threads.hpp"

#include <list>
#include <variant>

namespace sgftally {
namespace {

/// The unit of work that a thread takes.
struct Task {
    std::uint64_t number = 0;
    /// A small file is left for the worker to open, since that costs more than replaying it.
    std::vector<std::variant<InputFile, Chunk>> items{};
    std::uint64_t input_bytes = 0;
};

/// Cuts the inputs into tasks, has threads scan them, and collects their outputs in order.
class Pool {
public:
    Pool(const Request& request, const Inputs& inputs, Sink& sink)
        : request_(request), inputs_(inputs), sink_(sink), walker_(inputs) {}

    /// Whether all the input is one document of judge input that was named by itself. It reads as far as it takes to
    /// tell.
    bool is_one_judge_input() {
        if (inputs_.paths.size() != 1 || inputs_.list) return false;
        looked_at_ = cut_task(false);
        const Chunk* const chunk = looked_at_ ? std::get_if<Chunk>(&looked_at_->items.front()) : nullptr;
        return chunk != nullptr && chunk->format == &kJudgeFormat && chunk->file == name_of(inputs_.paths.front());
    }

    /// Does the work on each game that the request selects. It can be called once.
    Counts for_each(const Work& work) {
        constexpr std::size_t kBytesInFlight = std::size_t{16} << 20U;  // bounds the output that waits for its turn
        Collector collector(request_, work, sink_);
        Sequencer sequencer(kBytesInFlight, [&](TaskOutput& output) { return collector.take(output); });
        const unsigned threads = kHasThreads ? request_.options.jobs.value_or(usable_cores()) : 1;
        std::list<Helper> helpers;
        scan_tasks(work, sequencer, [&] {
            try {
                while (helpers.size() + 1 < threads) helpers.emplace_back([&] { scan_tasks(work, sequencer, [] {}); });
            } catch (const std::system_error&) {
                return;  // the system has no more threads to give, and fewer do the same work
            }
        });
        for (Helper& helper : helpers) helper.wait();
        const Counts counts = collector.finish(decode_unlabelled(inputs_.list.value_or("")));
        const std::optional<Finding> note = walker_.note_of_other_files();
        if (note && request_.environment.tells_person && !request_.options.quiet) sink_.report({"sgftally", *note});
        return counts;
    }

private:
    /// Where a game takes milliseconds, each is a task of its own.
    [[nodiscard]] bool is_slow() const { return request_.options.read.game_by_game; }

    /// Does one thread's share. Whatever ends it early ends the other threads too.
    void scan_tasks(const Work& work, Sequencer& sequencer, const std::function<void()>& start_helpers) try {
        const StopScope stop_scope(&sink_.has_stopped);
        std::optional<Task> task;
        Scanner scanner(request_, work, [&](TaskOutput& output) {
            if (!task || !sequencer.hand_in(task->number, output)) throw Stopped();
        });
        for (task = next_task(); task; task = next_task()) {
            // A run of one quick task is over sooner than threads start.
            if (task->number == (is_slow() ? 0 : 1)) start_helpers();
            for (auto& item : task->items) {
                if (const Chunk* const chunk = std::get_if<Chunk>(&item)) {
                    scanner.scan(*chunk);
                    continue;
                }
                InputReader reader(std::get<InputFile>(std::move(item)), inputs_, request_.options.read);
                while (const std::optional<Chunk> chunk = reader.next()) scanner.scan(*chunk);
            }
            task->items.clear();
            scanner.end_task(task->input_bytes);
        }
    } catch (const Stopped&) {
        sequencer.stop();
    } catch (...) {
        sequencer.stop();
        throw;
    }

    /// This is the serial part of a run, at which the threads take turns.
    std::optional<Task> next_task() {
        const std::lock_guard lock(mutex_);
        if (!looked_at_) return cut_task(!is_slow());
        std::optional<Task> task = std::move(looked_at_);
        looked_at_.reset();
        return task;
    }

    std::optional<Task> cut_task(bool leaves_small_files) {
        // A task is large enough that taking it costs little, and small enough that the threads end together.
        constexpr std::uint64_t kTaskBytes = std::uint64_t{64} << 10U;
        constexpr std::size_t kTaskItems = 64;
        const std::size_t most_items = is_slow() ? 1 : kTaskItems;
        Task task;
        for (std::uint64_t bytes = 0; bytes < kTaskBytes && task.items.size() < most_items;) {
            if (reader_) {
                const std::uint64_t read_before = reader_->bytes_read();
                std::optional<Chunk> chunk = reader_->next();
                task.input_bytes += reader_->bytes_read() - read_before;
                bytes_read_ += reader_->bytes_read() - read_before;
                if (chunk) {
                    bytes += chunk->bytes.size();
                    bytes_cut_ += chunk->stop;
                    // Reading runs ahead of the chunks, but the chunks of a compressed file outgrow the file.
                    sink_.pace.input_bytes = std::min(bytes_read_, bytes_cut_);
                    task.items.emplace_back(std::move(*chunk));
                } else {
                    reader_.reset();
                }
            } else if (std::optional<InputFile> file = walker_.next(); !file) {
                break;
            } else if (leaves_small_files && file->size && *file->size <= kTaskBytes) {
                bytes += *file->size;
                task.input_bytes += *file->size;
                task.items.emplace_back(std::move(*file));
            } else {
                reader_.emplace(std::move(*file), inputs_, request_.options.read);
            }
        }
        if (task.items.empty()) return std::nullopt;
        task.number = tasks_++;
        return task;
    }

    const Request& request_;
    const Inputs& inputs_;
    Sink& sink_;
    std::mutex mutex_;
    Walker walker_;
    std::optional<InputReader> reader_;
    std::optional<Task> looked_at_;  ///< the first task, if `is_one_judge_input` has cut it
    std::uint64_t tasks_ = 0;
    std::uint64_t bytes_read_ = 0;  ///< from the inputs, as they are stored
    std::uint64_t bytes_cut_ = 0;   ///< into chunks, after unpacking
};

}  // namespace

Counts run(const Request& request, const Inputs& inputs, Sink& sink) {
    Pool pool(request, inputs, sink);
    const Request& decided = request.for_judge_input && pool.is_one_judge_input() ? *request.for_judge_input : request;
    const Work work = work_for(decided, sink);
    return pool.for_each(decided.options.resume ? resuming(decided, work, sink) : work);
}

Counts run(const Request& request, const Work& work, const Inputs& inputs, Sink& sink) {
    return Pool(request, inputs, sink).for_each(work);
}

}  // namespace sgftally
