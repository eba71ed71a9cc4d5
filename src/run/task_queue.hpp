#pragma once

#include "run/input_reader.hpp"

#include <mutex>
#include <variant>

namespace sgftally {

struct Task {
    std::uint64_t number = 0;
    /// A small file is left for the worker to open, since that costs more than replaying it.
    std::vector<std::variant<InputFile, Chunk>> items{};
    std::uint64_t input_bytes = 0;
};

/// Cuts the inputs into tasks. It is the serial part of a run, and the workers take turns at it.
class TaskQueue {
public:
    /// Both must outlive it.
    TaskQueue(const Inputs& inputs, const ReadOptions& options) : inputs_(inputs), options_(options), walker_(inputs) {}

    [[nodiscard]] const Inputs& inputs() const { return inputs_; }

    /// Whether all the input is one document of judge input that was named by itself. It comes before `next`, and
    /// reads as far as it takes to tell.
    bool is_one_judge_input();

    std::optional<Task> next();

private:
    std::optional<Task> cut_task(bool leaves_small_files);

    const Inputs& inputs_;
    const ReadOptions& options_;
    std::mutex mutex_;
    Walker walker_;
    std::optional<InputReader> reader_;
    std::optional<Task> looked_at_;
    std::uint64_t tasks_ = 0;
};

}  // namespace sgftally
