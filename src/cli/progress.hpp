// What a person sees on standard error while a run lasts.
#pragma once

#include "commands/command.hpp"
#include "input/walker.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace sgftally {

/// Writes to standard error. If that fails, there is nowhere left to say so.
void tell_user(std::string_view text);

/// "12,000 games, 4,000 a second, 1:05 left". `part` is how much of the work is done, up to 1. If it is 0,
/// the time that is left is not given.
std::string progress_line(std::uint64_t done, std::string_view noun, double part,
                          std::chrono::duration<double> elapsed);

/// The line at the foot of a terminal during a long run, on standard error.
class Progress {
public:
    Progress(const Inputs& inputs, bool is_wanted);

    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    ~Progress();

    void update(const Counts& counts);

    /// From now on it counts an engine's positions instead of games, once there are any. Null ends that.
    void follow(const Sink::Pace* pace);

    /// The line stays away while the lock is held.
    [[nodiscard]] std::unique_lock<std::mutex> hide();

private:
    void keep_showing();
    [[nodiscard]] std::string line(std::uint64_t total_bytes, std::chrono::duration<double> elapsed) const;
    [[nodiscard]] std::optional<std::uint64_t> measure_inputs();
    void clear();

    const Inputs& inputs_;
    std::mutex mutex_;
    std::condition_variable ended_;
    Counts counts_;
    const Sink::Pace* pace_ = nullptr;
    bool is_shown_ = false;
    bool is_over_ = false;
    std::thread thread_;
};

}  // namespace sgftally
