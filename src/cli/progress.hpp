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
inline void tell_user(std::string_view text) { std::ignore = write_to(Stream::errors, text); }

/// "12,000 games, 4,000 a second, 1:05 left". Without the part of the work that is done, there is no time left to tell.
inline std::string progress_line(std::uint64_t done, std::string_view noun, double part,
                                 std::chrono::duration<double> elapsed) {
    const auto rate = static_cast<std::uint64_t>(static_cast<double>(done) / elapsed.count());
    std::string line = fmt::format("{}, {} a second", counted(done, noun), with_commas(rate));
    if (part > 0 && part <= 1) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(elapsed * ((1 - part) / part)).count();
        line += fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
    }
    return line;
}

/// The line at the foot of a terminal during a long run, on standard error.
class Progress {
public:
    Progress(const Inputs& inputs, bool is_wanted) : inputs_(inputs) {
        if (is_wanted && kHasThreads) thread_ = std::thread(&Progress::keep_showing, this);
    }

    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    ~Progress() {
        {
            const std::lock_guard lock(mutex_);
            is_over_ = true;
            clear();
        }
        ended_.notify_all();
        if (thread_.joinable()) thread_.join();
    }

    void update(const Counts& counts) {
        const std::lock_guard lock(mutex_);
        counts_ = counts;
    }

    /// From now on it tells of an engine's positions, once there are any. Null ends that.
    void follow(const Sink::Pace* pace) {
        const std::lock_guard lock(mutex_);
        pace_ = pace;
    }

    /// The line stays away while the lock is held.
    [[nodiscard]] std::unique_lock<std::mutex> hide() {
        std::unique_lock lock(mutex_);
        clear();
        return lock;
    }

private:
    static constexpr std::string_view kClearLine = "\r\x1B[K";

    void keep_showing() {
        using namespace std::chrono_literals;
        const auto start = std::chrono::steady_clock::now();
        std::unique_lock lock(mutex_);
        const auto is_over = [this] { return is_over_; };
        if (ended_.wait_for(lock, 1s, is_over)) return;
        lock.unlock();
        const std::optional<std::uint64_t> total_bytes = measure_inputs();
        for (lock.lock(); !is_over_; ended_.wait_for(lock, 200ms, is_over)) {
            tell_user(std::string(kClearLine) +
                      line(total_bytes.value_or(0), std::chrono::steady_clock::now() - start));
            is_shown_ = true;
        }
    }

    [[nodiscard]] std::string line(std::uint64_t total_bytes, std::chrono::duration<double> elapsed) const {
        const auto ratio = [](std::uint64_t part, std::uint64_t whole) {
            return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
        };
        if (pace_ == nullptr || pace_->positions_asked == 0)
            return progress_line(counts_.games, "game", ratio(counts_.input_bytes, total_bytes), elapsed);
        const double part =
            ratio(pace_->input_bytes, total_bytes) * ratio(pace_->positions_done, pace_->positions_asked);
        return progress_line(pace_->positions_done, "position", part, elapsed);
    }

    /// A second walk, which a short run never pays for. It is given up if it keeps the line waiting.
    [[nodiscard]] std::optional<std::uint64_t> measure_inputs() {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
        if (inputs_.list && (inputs_.list == kStandardInput || status_of(*inputs_.list).kind != FileStatus::file))
            return std::nullopt;
        std::uint64_t total = 0;
        Walker walker(inputs_);
        while (const std::optional<InputFile> file = walker.next()) {
            const std::lock_guard lock(mutex_);
            if (is_over_ || (!file->size && !file->problem) || std::chrono::steady_clock::now() > deadline)
                return std::nullopt;
            total += file->size.value_or(0);
        }
        return total;
    }

    void clear() {
        if (std::exchange(is_shown_, false)) tell_user(kClearLine);
    }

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
