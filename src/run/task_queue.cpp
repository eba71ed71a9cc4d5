#include "run/task_queue.hpp"

#include <utility>

namespace sgftally {

bool TaskQueue::is_one_judge_input() {
    if (inputs_.paths.size() != 1 || inputs_.list) return false;
    looked_at_ = cut_task(false);
    const Chunk* const chunk = looked_at_ ? std::get_if<Chunk>(&looked_at_->items.front()) : nullptr;
    return chunk != nullptr && chunk->format == &judge_format() && chunk->file == name_of_input(inputs_.paths.front());
}

std::optional<Task> TaskQueue::next() {
    const std::lock_guard lock(mutex_);
    return looked_at_ ? std::exchange(looked_at_, std::nullopt) : cut_task(true);
}

std::optional<Task> TaskQueue::cut_task(bool leaves_small_files) {
    constexpr std::uint64_t kTaskBytes = std::uint64_t{64} << 10U;
    constexpr std::size_t kTaskItems = 64;
    Task task;
    for (std::uint64_t bytes = 0; bytes < kTaskBytes && task.items.size() < kTaskItems;) {
        if (reader_) {
            const std::uint64_t read_before = reader_->bytes_read();
            std::optional<Chunk> chunk = reader_->next();
            task.input_bytes += reader_->bytes_read() - read_before;
            if (chunk) {
                bytes += chunk->bytes.size();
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
            reader_.emplace(std::move(*file), options_, inputs_.standard_input);
        }
    }
    if (task.items.empty()) return std::nullopt;
    task.number = tasks_++;
    return task;
}

}  // namespace sgftally
