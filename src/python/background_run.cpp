#include "python/background_run.hpp"

#include "python/interpreter.hpp"

#include <set>
#include <utility>

namespace sgftally {
namespace {

struct Registry {
    std::mutex mutex;
    std::set<BackgroundRun*> runs;
    bool is_closed = false;
};

/// Never destroyed, since a consumer may release its stream as late as it likes. A forked child starts a new one.
Registry& registry() {
    static std::pair<unsigned, Registry*> own{fork_count(), new Registry};
    if (own.first != fork_count()) own = {fork_count(), new Registry};
    return *own.second;
}

/// The most text that one row of it may have.
std::size_t widest_row_of(const Batch& batch) {
    std::size_t size = 1;
    for (const Vector& column : batch.columns) size += column.own_words.longest();
    return size;
}

}  // namespace

std::shared_ptr<BackgroundRun> BackgroundRun::start(std::shared_ptr<const TableRequest> request, std::size_t batch_rows,
                                                    std::size_t batch_bytes) {
    // A forked child leaves its parent's run alone: threads that it does not have may hold the locks.
    const auto end = [](BackgroundRun* run) {
        if (run->forks_ == fork_count()) without_gil([run] { delete run; });
    };
    return {new BackgroundRun(std::move(request), batch_rows, batch_bytes), end};
}

BackgroundRun::BackgroundRun(std::shared_ptr<const TableRequest> request, std::size_t batch_rows,
                             std::size_t batch_bytes)
    : request_(std::move(request)), batch_rows_(batch_rows), batch_bytes_(batch_bytes) {
    const std::lock_guard lock(registry().mutex);
    if (!registry().is_closed) thread_ = std::thread(&BackgroundRun::work, this);
    registry().runs.insert(this);
}

BackgroundRun::~BackgroundRun() {
    {
        const std::lock_guard lock(registry().mutex);
        registry().runs.erase(this);
    }
    stop();
}

void BackgroundRun::stop_all() {
    const std::lock_guard lock(registry().mutex);
    registry().is_closed = true;
    for (BackgroundRun* const run : registry().runs) run->stop();
}

void BackgroundRun::stop() {
    {
        const std::lock_guard lock(mutex_);
        has_stopped = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void BackgroundRun::work() {
    try {
        run(*request_, request_->inputs, *this);
        put(End{});
    } catch (...) {
        put(std::current_exception());
    }
}

void BackgroundRun::add(const Batch& batch) {
    constexpr std::size_t kMostReserved = 65536;
    const std::size_t at_once = std::max<std::size_t>(batch_bytes_ / widest_row_of(batch), 1);
    for (std::size_t row = 0; row < batch.rows;) {
        if (!growing_)
            growing_ =
                std::make_shared<RecordBatch>(request_->fields, std::min(batch_rows_, kMostReserved), previous_.get());
        const std::size_t count = std::min({batch.rows - row, batch_rows_ - growing_->rows(), at_once});
        growing_->append(batch, row, row + count);
        row += count;
        if (growing_->rows() == batch_rows_ || growing_->text_bytes() > batch_bytes_) end();
    }
}

void BackgroundRun::end() {
    if (!growing_) return;
    growing_->finish();
    previous_ = std::exchange(growing_, nullptr);
    put(previous_);
}

void BackgroundRun::put(Item item) {
    constexpr std::size_t kMostAhead = 2;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return has_stopped || items_.size() < kMostAhead; });
    if (!has_stopped) items_.push_back(std::move(item));
    changed_.notify_all();
}

std::optional<BackgroundRun::Item> BackgroundRun::take(std::chrono::milliseconds patience) {
    if (forks_ != fork_count())
        throw std::runtime_error(
            "this table was being read when the process forked; iterate over it anew in the child");
    std::unique_lock lock(mutex_);
    if (!changed_.wait_for(lock, patience, [this] { return !has_stopped && !items_.empty(); })) return std::nullopt;
    const Item& next = items_.front();
    if (std::holds_alternative<End>(next) || std::holds_alternative<std::exception_ptr>(next)) return next;
    Item item = std::move(items_.front());
    items_.pop_front();
    changed_.notify_all();
    return item;
}

}  // namespace sgftally
