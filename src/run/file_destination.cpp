#include "run/file_destination.hpp"

#include "run/output_error.hpp"
#include "text/detect.hpp"

#include <unistd.h>

#include <utility>

namespace sgftally {

FileDestination::FileDestination(const Target& target, OutputFolder* folder, Progress& progress, bool messages_in_color)
    : folder_(folder),
      progress_(progress),
      to_terminal_(target.is_terminal),
      in_color_(messages_in_color),
      path_(target.file.value_or("stdout")) {
    if (folder == nullptr) attempt([&] { target.file ? file_.emplace(path_) : file_.emplace(STDOUT_FILENO); });
}

void FileDestination::begin(std::string_view name) { name_ = name; }

void FileDestination::write(std::string_view bytes) {
    if (has_failed_) return;
    attempt([&] {
        if (!std::exchange(is_written_, true) && folder_ != nullptr) {
            path_ = folder_->path_for(name_);
            folder_->claim(path_, name_);
            file_.emplace(path_);
        }
        const std::unique_lock screen = to_terminal_ ? progress_.hide() : std::unique_lock<std::mutex>();
        if (file_) file_->write(bytes);
    });
}

void FileDestination::end() {
    if (is_written_ && file_ && !must_stay_) attempt([&] { file_->commit(); });
    file_.reset();
    is_written_ = false;
    has_failed_ = !is_usable_;
}

void FileDestination::report(const Message& message) {
    must_stay_ = must_stay_ || (folder_ == nullptr && message.finding.code == code::kUnwritable);
    const std::unique_lock screen = progress_.hide();
    write_all(STDERR_FILENO, sentence_of(message, in_color_));
}

void FileDestination::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const OutputError& error) {
        has_failed_ = true;
        ++failures_;
        file_.reset();
        is_usable_ = folder_ != nullptr && !error.is_disk_full();
        // Whoever closed the pipe has all that they want.
        if (!error.is_closed_pipe()) report({decode_unlabelled(path_), error.finding()});
    }
}

}  // namespace sgftally
