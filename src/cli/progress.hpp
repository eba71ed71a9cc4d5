#pragma once

#include "commands/command.hpp"
#include "input/walker.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace sgftally {

/// "12,000 games, 4,000 a second, 1:05 left". Without `total_bytes` there is no time left to tell.
std::string progress_line(const Counts& counts, std::optional<std::uint64_t> total_bytes,
                          std::chrono::duration<double> elapsed);

/// The line at the foot of a terminal during a long run, on standard error.
class Progress {
public:
    Progress(const Inputs& inputs, bool is_wanted);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void update(const Counts& counts);

    /// The line stays away while the lock is held.
    [[nodiscard]] std::unique_lock<std::mutex> hide();

private:
    void keep_showing();
    [[nodiscard]] std::optional<std::uint64_t> measure_inputs();
    void clear();

    const Inputs& inputs_;
    std::mutex mutex_;
    std::condition_variable ended_;
    Counts counts_;
    bool is_shown_ = false;
    bool is_over_ = false;
    std::thread thread_;
};

}  // namespace sgftally
