#include "run/feeder.hpp"

namespace sgftally {

std::optional<Task> Feeder::next() {
    constexpr std::uint64_t kTaskBytes = std::uint64_t{64} << 10U;
    constexpr std::size_t kTaskItems = 64;
    const std::lock_guard lock(mutex_);
    Task task;
    for (std::uint64_t bytes = 0; bytes < kTaskBytes && task.items.size() < kTaskItems;) {
        if (stream_) {
            const std::uint64_t read_before = stream_->bytes_read();
            std::optional<Batch> batch = stream_->next();
            task.input_bytes += stream_->bytes_read() - read_before;
            if (batch) {
                bytes += batch->bytes.size();
                task.items.emplace_back(std::move(*batch));
            } else {
                stream_.reset();
            }
        } else if (std::optional<InputFile> file = walker_.next(); !file) {
            break;
        } else if (file->size && *file->size <= kTaskBytes) {
            bytes += *file->size;
            task.input_bytes += *file->size;
            task.items.emplace_back(std::move(*file));
        } else {
            stream_.emplace(std::move(*file), plan_.read, plan_.inputs.typed);
        }
    }
    if (task.items.empty()) return std::nullopt;
    task.number = tasks_++;
    return task;
}

}  // namespace sgftally
