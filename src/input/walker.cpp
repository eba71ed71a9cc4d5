#include "input/walker.hpp"

#include "input/names.hpp"
#include "text/ascii.hpp"
#include "text/detect.hpp"
#include "text/utf8.hpp"

#include <filesystem>
#include <functional>
#include <utility>

namespace sgftally {
namespace {

InputFile failed(std::string path, Code code, std::string reason) {
    return {.path = std::move(path), .problem = Finding{code, {}, std::move(reason)}};
}

/// The file that `path` leads through, as `games.zip/a.sgf` does.
std::optional<std::string> archive_of(const std::string& path) {
    if (status_of(path) || errno != ENOTDIR || path.ends_with('/')) return std::nullopt;
    for (std::filesystem::path above = path; above.has_relative_path();) {
        above = above.parent_path();
        if (status_of(above)) return above;
    }
    return std::nullopt;
}

}  // namespace

std::optional<InputFile> Walker::next() {
    for (;;) {
        std::optional<InputFile> file;
        if (!folders_.empty()) {
            file = next_in_folder();
        } else if (std::optional<std::string> path = next_named()) {
            file = visit(std::move(*path));
        } else {
            return std::exchange(list_failure_, std::nullopt);
        }
        if (file) return file;
    }
}

std::optional<std::string> Walker::next_named() {
    if (put_back_) return std::exchange(put_back_, std::nullopt);
    if (next_path_ < inputs_.paths.size()) return inputs_.paths[next_path_++];
    try {
        while (inputs_.list && !list_done_) {
            if (std::optional<std::string> path = next_listed()) return path;
        }
    } catch (const Error& error) {
        list_done_ = true;
        list_failure_ = {.path = inputs_.list.value_or(""), .problem = error.finding()};
    }
    return std::nullopt;
}

/// Takes all the members that are named one after another, of as many archives as may be open together.
InputFile Walker::members_of(const std::string& archive, std::string first) {
    constexpr std::size_t kMostOpen = 64;
    const std::optional<struct stat> status = status_of(archive);
    InputFile file = status ? found(archive, *status) : InputFile{.path = archive};
    file.size.reset();
    std::vector<std::string> archives{archive};
    for (put_back_ = std::move(first); put_back_;) {
        const std::string& path = *put_back_;
        auto holder =
            std::ranges::find_if(archives, [&](const std::string& one) { return path.starts_with(one + '/'); });
        if (holder == archives.end()) {
            const std::optional<std::string> other = archive_of(path);
            if (!other || archives.size() == kMostOpen || file.problem) break;
            holder = archives.insert(archives.end(), *other);
        }
        file.members.push_back({*holder, decode_unlabelled(*holder) + decode_unlabelled(path.substr(holder->size()))});
        put_back_.reset();
        put_back_ = next_named();
    }
    return file;
}

std::optional<std::string> Walker::next_listed() {
    constexpr std::size_t kLongestPath = 8192;
    std::string path;
    const bool first = !list_;
    if (first) {
        if (inputs_.list_bytes) list_ = std::make_unique<MemorySource>(*inputs_.list_bytes);
        if (!list_) list_ = std::make_unique<FileSource>(inputs_.list.value_or(""));
        if (list_->peek(kLongestPath).find('\0') != std::string_view::npos) separator_ = '\0';
    }
    const std::string_view ahead = list_->peek(kLongestPath).substr(0, kLongestPath);
    const std::size_t end = ahead.find(separator_);
    if (end == std::string_view::npos && ahead.size() == kLongestPath) {
        throw Error(code::kUnreadable, "it is no list of paths: a line is longer than any path");
    }
    list_done_ = ahead.empty();
    path = ahead.substr(0, end);
    list_->skip(std::min(path.size() + 1, ahead.size()));

    if (first && path.starts_with(kByteOrderMark)) path.erase(0, kByteOrderMark.size());
    if (separator_ == '\n' && path.ends_with('\r')) path.pop_back();
    if (path.empty()) return std::nullopt;
    return path == kStandardInput ? "./-" : path;
}

std::optional<InputFile> Walker::visit(std::string path) {
    const std::optional<struct stat> status = status_of(path);
    if (!status) {
        std::string reason = system_reason();
        if (const std::optional<std::string> archive = archive_of(path)) return members_of(*archive, std::move(path));
        return failed(std::move(path), code::kUnreadable, std::move(reason));
    }
    if (S_ISDIR(status->st_mode) && path != kStandardInput) {
        top_folder_ = path;
        found_in_folder_ = false;
        return enter(std::move(path));
    }
    return found(std::move(path), *status);
}

InputFile Walker::found(std::string path, const struct stat& status) const {
    if (FileIdentity(status) == inputs_.output) {
        return failed(std::move(path), code::kUnwritable, "the output is also among the inputs; write to another file");
    }
    InputFile file{.path = std::move(path)};
    if (S_ISREG(status.st_mode) && file.path != kStandardInput) file.size = status.st_size;
    return file;
}

std::optional<InputFile> Walker::enter(std::string path) {
    std::vector<std::string> names;
    try {
        for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(path)) {
            const std::string& whole = entry.path().native();
            const std::string_view name = std::string_view(whole).substr(whole.rfind('/') + 1);
            if (is_passed_over(name)) continue;
            if (!entry.is_symlink() && entry.is_directory()) {
                names.push_back(std::string(name) + '/');
            } else if (kind_of_name(name) != NameKind::other) {
                names.emplace_back(name);
            }
        }
    } catch (const std::filesystem::filesystem_error& error) {
        return failed(std::move(path), code::kUnreadable, error.code().message());
    }
    if (!path.ends_with('/')) path += '/';
    // With the slash in the name, this is the byte order of whole paths.
    std::ranges::sort(names, std::greater{});
    folders_.push_back({std::move(path), std::move(names)});
    return std::nullopt;
}

std::optional<InputFile> Walker::next_in_folder() {
    Folder& folder = folders_.back();
    if (folder.names.empty()) {
        folders_.pop_back();
        if (!folders_.empty() || found_in_folder_) return std::nullopt;
        return failed(top_folder_, code::kNoRecords, std::string(kNoRecords));
    }
    std::string path = folder.prefix + folder.names.back();
    folder.names.pop_back();

    // What cannot be looked at is handed on, and opening it gives the reason.
    const std::optional<struct stat> status = status_of(path);
    if (path.ends_with('/')) {
        return status && FileIdentity(*status) == inputs_.output_dir ? std::nullopt : enter(std::move(path));
    }
    if (status && !S_ISREG(status->st_mode)) return std::nullopt;
    found_in_folder_ = true;
    return status ? found(std::move(path), *status) : InputFile{.path = std::move(path)};
}

void read_list_ahead(Inputs& inputs) {
    try {
        if (inputs.list) inputs.list_bytes = FileSource(*inputs.list).read_all(std::string::npos);
    } catch (const Error&) {
        return;  // the walk meets it again, and reports it
    }
}

}  // namespace sgftally
