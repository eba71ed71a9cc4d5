#pragma once

#include "read/batch_stream.hpp"
#include "run/plan.hpp"

#include <mutex>
#include <variant>

namespace sgftally {

struct Task {
    std::uint64_t number = 0;
    /// A small file is left for the worker to open, since that costs more than replaying it.
    std::vector<std::variant<InputFile, Batch>> items{};
    std::uint64_t input_bytes = 0;
};

/// Cuts the inputs into tasks. It is the serial part of a run, and the workers take turns at it.
class Feeder {
public:
    explicit Feeder(const Plan& plan) : plan_(plan), walker_(plan.inputs) {}

    std::optional<Task> next();

private:
    const Plan& plan_;
    std::mutex mutex_;
    Walker walker_;
    std::optional<BatchStream> stream_;
    std::uint64_t tasks_ = 0;
};

}  // namespace sgftally
