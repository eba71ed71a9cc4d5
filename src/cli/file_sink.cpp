#include "cli/file_sink.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {

std::optional<std::string> output_path(const Options& options) {
    return options.output == "-" || options.output == "/dev/stdout" ? std::nullopt : options.output;
}

FileSink::FileSink(const Request& request, std::vector<FileId> input_ids, Progress& progress, bool messages_in_color)
    : request_(request),
      input_ids_(std::move(input_ids)),
      progress_(progress),
      in_color_(messages_in_color),
      path_(output_path(request.options).value_or("stdout")) {
    if (!request.options.output_dir) attempt([&] { file_.emplace(output_path(request.options)); });
    progress_.follow(&pace);
}

std::vector<Sink::EarlierOutput> FileSink::earlier_outputs(std::string_view name) {
    const std::string stem = stem_in_folder(name);
    std::vector<std::string> stems{stem};
    if (request_.split == Request::Split::by_game) stems = earlier_stems_like(stem);
    std::vector<EarlierOutput> outputs;
    for (const std::string& found : stems) {
        const std::string path = found + request_.extension();
        if (status_of(path).kind == FileStatus::file)
            outputs.push_back({found, FileSource(path).read_all(std::string::npos)});
    }
    return outputs;
}

void FileSink::reserve(std::string_view name) { times_used_.try_emplace(fnv1a(fold_case(name)), 1); }

void FileSink::write(std::string_view bytes) {
    if (has_failed_) return;
    attempt([&] {
        const bool is_first_write = !is_written_;
        is_written_ = true;
        if (is_first_write && request_.options.output_dir) open_in_folder();
        std::unique_lock<std::mutex> screen;
        if (request_.environment.to_terminal) screen = progress_.hide();
        if (file_) file_->write(bytes);
    });
}

void FileSink::end() {
    if (is_written_ && file_ && !is_an_input_) attempt([&] { file_->commit(); });
    file_.reset();
    is_written_ = false;
    has_failed_ = has_stopped;
}

void FileSink::report(const Message& message) {
    if (!request_.options.output_dir && message.finding.code == code::kUnwritable) is_an_input_ = true;
    tell(message);
}

void FileSink::tell(const Message& message) {
    const std::unique_lock screen = progress_.hide();
    tell_user(message_as_text(message, in_color_));
}

/// The path in --output-dir, without its extension. A name's `..` and leading `/` are dropped.
std::string FileSink::stem_in_folder(std::string_view name) const {
    std::string stem = request_.options.output_dir.value_or("");
    for (const std::string_view part : split(name, '/')) {
        if (part.empty() || part == "." || part == "..") continue;
        if (!stem.ends_with('/')) stem += '/';
        stem += storable_name(without_controls(part));
    }
    return stem;
}

/// The files in the stem's folder that differ from it only in letter case, or by a number as in `name (2)`. Each
/// folder is listed once, before this run has written to it.
std::vector<std::string> FileSink::earlier_stems_like(const std::string& stem) {
    const std::string folder = stem.substr(0, stem.rfind('/') + 1);
    if (listed_folders_.insert(folder).second && status_of(folder).kind == FileStatus::folder) {
        for (const std::string& file : list_folder(folder)) {
            if (!file.ends_with(request_.extension())) continue;
            const std::string found = folder + file.substr(0, file.size() - request_.extension().size());
            earlier_stems_[fold_case(found)].push_back(found);
            const std::size_t number = found.rfind(" (");
            if (found.ends_with(')') && number != std::string::npos)
                earlier_stems_[fold_case(found.substr(0, number))].push_back(found);
        }
    }
    return earlier_stems_[fold_case(stem)];
}

/// Counts one more use of a stem, and returns how many there were before.
std::uint32_t FileSink::count_use(const std::string& stem) {
    const bool ignores_case = request_.split == Request::Split::by_game || kNamesIgnoreCase;
    std::uint32_t& times = times_used_[fnv1a(ignores_case ? fold_case(stem) : stem)];
    return times++;
}

/// With a file for each game, equal names are numbered, as in `name (2)`. Otherwise the second is refused.
void FileSink::open_in_folder() {
    const std::string wanted = stem_in_folder(name_);
    std::string stem = wanted;
    const std::uint32_t earlier_uses = count_use(wanted);
    bool is_taken = earlier_uses > 0;
    if (request_.split == Request::Split::by_game) {
        for (std::uint32_t number = earlier_uses + 1; is_taken; ++number) {
            stem = fmt::format("{} ({})", wanted, number);
            is_taken = count_use(stem) > 0;
            if (is_taken) count_use(wanted);  // so that the next game does not try this number again
        }
    }
    path_ = stem + request_.extension();

    if (is_taken)
        throw Error(code::kUnwritable,
                    fmt::format("it holds the output of an earlier input, so {} is not written", name_));
    if (const std::optional<FileId> id = status_of(path_).id; id && std::ranges::binary_search(input_ids_, *id))
        throw Error(code::kUnwritable,
                    fmt::format("it is one of the inputs, so the output for {} is not written", name_));
    if (const std::error_code failure = make_folders(path_.substr(0, path_.rfind('/')) + "/"))
        throw std::system_error(failure);
    file_.emplace(path_);
}

/// If `action` fails, that is reported and the current output is given up. In a folder the next one may still work.
void FileSink::attempt(const std::function<void()>& action) {
    std::error_code cause;
    try {
        action();
        return;
    } catch (const Error& error) {
        report({decode_unlabelled(path_), error.finding()});
    } catch (const std::system_error& error) {
        cause = error.code();
        // Whoever closed the pipe has all that they want.
        if (cause != std::errc::broken_pipe)
            report({decode_unlabelled(path_), {code::kUnwritable, {}, cause.message()}});
    }
    has_failed_ = true;
    ++failures_;
    file_.reset();
    has_stopped = !request_.options.output_dir || is_disk_full(cause);
}

}  // namespace sgftally
