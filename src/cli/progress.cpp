#include "cli/progress.hpp"

#include "system/system.hpp"
#include "text/wording.hpp"

namespace sgftally {
namespace {

constexpr std::string_view kClearLine = "\r\x1B[K";

/// A shorter run shows no progress.
constexpr std::chrono::seconds kFirstDelay{1};
/// Often enough to look alive, and seldom enough to be read.
constexpr std::chrono::milliseconds kRefreshInterval{200};
/// The line waits for the inputs to be measured. After this long, it does without the time that is left.
constexpr std::chrono::seconds kLongestMeasuring{2};

}  // namespace

void tell_user(std::string_view text) { std::ignore = write_to(Stream::errors, text); }

std::string progress_line(std::uint64_t done, std::string_view noun, double part,
                          std::chrono::duration<double> elapsed) {
    const auto rate = static_cast<std::uint64_t>(static_cast<double>(done) / elapsed.count());
    std::string line = fmt::format("{}, {} a second", counted(done, noun), with_commas(rate));
    if (part > 0 && part <= 1) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(elapsed * ((1 - part) / part)).count();
        line += fmt::format(", {}:{:02} left", seconds / 60, seconds % 60);
    }
    return line;
}

Progress::Progress(const Inputs& inputs, bool is_wanted) : inputs_(inputs) {
    if (is_wanted && kHasThreads) thread_ = std::thread(&Progress::keep_showing, this);
}

Progress::~Progress() {
    {
        const std::lock_guard lock(mutex_);
        is_over_ = true;
        clear();
    }
    ended_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Progress::update(const Counts& counts) {
    const std::lock_guard lock(mutex_);
    counts_ = counts;
}

void Progress::follow(const Sink::Pace* pace) {
    const std::lock_guard lock(mutex_);
    pace_ = pace;
}

std::unique_lock<std::mutex> Progress::hide() {
    std::unique_lock lock(mutex_);
    clear();
    return lock;
}

void Progress::keep_showing() {
    const auto start = std::chrono::steady_clock::now();
    std::unique_lock lock(mutex_);
    const auto is_over = [this] { return is_over_; };
    if (ended_.wait_for(lock, kFirstDelay, is_over)) return;
    lock.unlock();
    const std::optional<std::uint64_t> total_bytes = measure_inputs();
    lock.lock();
    while (!is_over_) {
        tell_user(std::string(kClearLine) + line(total_bytes.value_or(0), std::chrono::steady_clock::now() - start));
        is_shown_ = true;
        ended_.wait_for(lock, kRefreshInterval, is_over);
    }
}

std::string Progress::line(std::uint64_t total_bytes, std::chrono::duration<double> elapsed) const {
    const auto ratio = [](std::uint64_t part, std::uint64_t whole) {
        return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    };
    if (pace_ == nullptr || pace_->positions_asked == 0)
        return progress_line(counts_.games, "game", ratio(counts_.input_bytes, total_bytes), elapsed);
    const double part = ratio(pace_->input_bytes, total_bytes) * ratio(pace_->positions_done, pace_->positions_asked);
    return progress_line(pace_->positions_done, "position", part, elapsed);
}

/// Adds up the inputs' sizes in a second walk, which a short run never pays for. Nothing if a size is unknown, or
/// if the walk takes too long.
std::optional<std::uint64_t> Progress::measure_inputs() {
    const auto deadline = std::chrono::steady_clock::now() + kLongestMeasuring;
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

void Progress::clear() {
    if (is_shown_) tell_user(kClearLine);
    is_shown_ = false;
}

}  // namespace sgftally
