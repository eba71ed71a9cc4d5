#pragma once

#include "commands/command.hpp"
#include "input/walker.hpp"
#include "text/utf8.hpp"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace sgftally {

/// "12,000 games, 4,000 a second, 1:05 left". Without `total_bytes` there is no time left to tell.
inline std::string progress_line(const Counts& counts, std::optional<std::uint64_t> total_bytes,
                                 std::chrono::duration<double> elapsed) {
    const auto rate = static_cast<std::uint64_t>(static_cast<double>(counts.games) / elapsed.count());
    std::string line = fmt::format("{}, {} a second", counted(counts.games, "game"), with_commas(rate));
    if (total_bytes && counts.input_bytes > 0 && counts.input_bytes <= *total_bytes) {
        const double to_come =
            static_cast<double>(*total_bytes - counts.input_bytes) / static_cast<double>(counts.input_bytes);
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(elapsed * to_come).count();
        line += fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
    }
    return line;
}

/// The line at the foot of a terminal during a long run, on standard error.
class Progress {
public:
    Progress(const Inputs& inputs, bool is_wanted) : inputs_(inputs) {
        if (is_wanted) thread_ = std::thread(&Progress::keep_showing, this);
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
            const std::string line = progress_line(counts_, total_bytes, std::chrono::steady_clock::now() - start);
            write_to(Stream::errors, std::string(kClearLine) + line);
            is_shown_ = true;
        }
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
        if (std::exchange(is_shown_, false)) write_to(Stream::errors, kClearLine);
    }

    const Inputs& inputs_;
    std::mutex mutex_;
    std::condition_variable ended_;
    Counts counts_;
    bool is_shown_ = false;
    bool is_over_ = false;
    std::thread thread_;
};

}  // namespace sgftally
