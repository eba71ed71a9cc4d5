#include "input/walker.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <utility>

namespace sgftally {
namespace {

/// Twice Linux's limit. A longer line shows that a file is no list of paths.
constexpr std::size_t kLongestPath = 8192;
/// Well within every system's limit on open files.
constexpr std::size_t kMostOpenArchives = 64;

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

std::optional<Finding> Walker::note_of_other_files() const {
    if (other_files_ == 0) return std::nullopt;
    const bool is_one = other_files_ == 1;
    const std::string files_were = counted(other_files_, "file") + (is_one ? " was" : " were");
    return Finding{
        code::kOtherFiles,
        {},
        say("other-files",
            "{1} passed over for {2} extension; a file that is named by itself is read whatever it is called",
            other_files_, EnglishOnly{files_were}, EnglishOnly{is_one ? "its" : "their"})};
}

InputFile Walker::failed(std::string path, Code code, Sentence reason) {
    return {.path = std::move(path), .problem = Finding{code, {}, std::move(reason)}};
}

/// The file that `path` leads through, as `games.zip/a.sgf` does.
std::optional<std::string> Walker::archive_of(const std::string& path) {
    if (path.ends_with('/')) return std::nullopt;
    for (std::string above = path; contains(above, "/");) {
        above.resize(above.rfind('/'));
        if (const FileStatus status = status_of(above); status.id)
            return status.kind == FileStatus::folder ? std::nullopt : std::optional(above);
    }
    return std::nullopt;
}

/// The next of the paths, and after them the next in the list.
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

void Walker::open_list() {
    const std::string name = inputs_.list.value_or("");
    if (inputs_.in_memory.contains(name)) {
        list_ = std::make_unique<MemorySource>(inputs_.in_memory.at(name));
    } else {
        list_ = std::make_unique<FileSource>(name);
    }
    if (list_->peek(2).starts_with("\xFF\xFE")) {  // as Windows PowerShell's `>` writes it
        wide_list_ = std::move(list_);
        list_ = std::make_unique<TranscodedSource>(*wide_list_, Encoding{"UTF-16LE", Encoding::Family::transcoded});
    }
    if (contains(list_->peek(kLongestPath), std::string_view("\0", 1))) separator_ = '\0';
}

/// Nothing for an empty line, and at the end of the list.
std::optional<std::string> Walker::next_listed() {
    const bool first = !list_;
    if (first) open_list();
    const std::string_view ahead = list_->peek(kLongestPath).substr(0, kLongestPath);
    const std::size_t end = ahead.find(separator_);
    if (end == std::string_view::npos && ahead.size() == kLongestPath) {
        throw Error(code::kUnreadable, "it is no list of paths: a line is longer than any path");
    }
    list_done_ = ahead.empty();
    std::string path(ahead.substr(0, end));
    list_->skip(std::min(path.size() + 1, ahead.size()));

    if (first && path.starts_with(kByteOrderMark)) path.erase(0, kByteOrderMark.size());
    if (separator_ == '\n' && path.ends_with('\r')) path.pop_back();
    if (path.empty()) return std::nullopt;
    return path == kStandardInput ? "./-" : path_from_user(std::move(path));
}

/// Takes all the members that are named one after another, of as many archives as may be open together.
InputFile Walker::members_of(const std::string& archive, std::string first) {
    InputFile file = found(archive, status_of(archive));
    file.size.reset();
    std::vector<std::string> archives{archive};
    put_back_ = std::move(first);
    while (put_back_) {
        const std::string& path = *put_back_;
        auto holder =
            std::ranges::find_if(archives, [&](const std::string& one) { return path.starts_with(one + '/'); });
        if (holder == archives.end()) {
            const std::optional<std::string> other = archive_of(path);
            if (!other || archives.size() == kMostOpenArchives || file.problem) break;
            holder = archives.insert(archives.end(), *other);
        }
        file.members.push_back({*holder, decode_unlabelled(*holder) + decode_unlabelled(path.substr(holder->size()))});
        put_back_.reset();  // or `next_named` would give it again
        put_back_ = next_named();
    }
    return file;
}

std::optional<InputFile> Walker::visit(std::string path) {
    if (inputs_.in_memory.contains(path)) return InputFile{.path = std::move(path)};
    const FileStatus status = status_of(path);
    if (!status.id) {
        if (const std::optional<std::string> archive = archive_of(path)) return members_of(*archive, std::move(path));
        return failed(std::move(path), code::kUnreadable, why_unreadable(status.why_missing));
    }
    if (status.kind != FileStatus::folder || path == kStandardInput) return found(std::move(path), status);
    top_folder_ = path;
    found_in_folder_ = false;
    return enter(std::move(path));
}

/// Makes the folder the current one. Gives a file only to report that the folder cannot be listed.
std::optional<InputFile> Walker::enter(std::string path) {
    std::vector<std::string> names;
    try {
        names = list_folder(path);
    } catch (const Error& error) {
        return InputFile{.path = std::move(path), .problem = error.finding()};
    }
    std::erase_if(names, is_passed_over);
    other_files_ += std::erase_if(
        names, [](const std::string& name) { return !name.ends_with('/') && kind_of_name(name) == NameKind::other; });
    // A folder's name ends with its slash, so this gives the byte order of whole paths.
    std::ranges::sort(names, std::greater{});
    folders_.push_back({path.ends_with('/') ? path : path + '/', std::move(names)});
    return std::nullopt;
}

std::optional<InputFile> Walker::next_in_folder() {
    Folder& folder = folders_.back();
    if (folder.names.empty()) {
        folders_.pop_back();
        if (!folders_.empty() || found_in_folder_) return std::nullopt;
        return failed(top_folder_, code::kNoRecords, describe_no_records());
    }
    std::string path = folder.prefix + folder.names.back();
    folder.names.pop_back();

    // A file whose status cannot be had is passed on all the same. Opening it then gives the reason.
    const FileStatus status = status_of(path);
    if (path.ends_with('/')) {
        const bool is_output_folder = status.id && status.id == inputs_.output_dir;
        if (is_output_folder) return std::nullopt;
        return enter(std::move(path));
    }
    if (status.id && status.kind != FileStatus::file) return std::nullopt;
    found_in_folder_ = true;
    return found(std::move(path), status);
}

InputFile Walker::found(std::string path, const FileStatus& status) const {
    if (status.id && status.id == inputs_.output)
        return failed(std::move(path), code::kUnwritable, "the output is also among the inputs; write to another file");
    const bool has_size = status.kind == FileStatus::file && path != kStandardInput;
    return {std::move(path), has_size ? std::optional(status.size) : std::nullopt};
}

}  // namespace sgftally
