// Where the command line's results go: outputs to files or standard output, messages and progress to standard error.
#pragma once

#include "cli/progress.hpp"
#include "commands/command.hpp"
#include "text/wording.hpp"

#include <set>
#include <unordered_map>

namespace sgftally {

/// The path of --output, unless the output goes to standard output or to a folder.
inline std::optional<std::string> output_path(const Options& options) {
    return options.output == "-" || options.output == "/dev/stdout" ? std::nullopt : options.output;
}

/// Writes outputs to standard output, to --output or into --output-dir, and messages to standard error.
class FileSink final : public Sink {
public:
    /// Opens a single output at once, so that a long run does not end by finding that it cannot write.
    /// `input_ids` are sorted, and are those of the files that --output-dir must not replace.
    FileSink(const Request& request, std::vector<FileId> input_ids, Progress& progress, bool messages_in_color)
        : request_(request),
          input_ids_(std::move(input_ids)),
          progress_(progress),
          in_color_(messages_in_color),
          path_(output_path(request.options).value_or("stdout")) {
        if (!request.options.output_dir) attempt([&] { file_.emplace(output_path(request.options)); });
        progress_.follow(&pace);
    }
    FileSink(const FileSink&) = delete;
    FileSink& operator=(const FileSink&) = delete;
    ~FileSink() override { progress_.follow(nullptr); }

    std::vector<EarlierOutput> earlier_outputs(std::string_view name) override {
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

    void reserve(std::string_view name) override { times_used_.try_emplace(fnv1a(fold_case(name)), 1); }

    void begin(std::string_view name) override { name_ = name; }

    void write(std::string_view bytes) override {
        if (has_failed_) return;
        attempt([&] {
            if (!std::exchange(is_written_, true) && request_.options.output_dir) open_in_folder();
            const std::unique_lock screen =
                request_.environment.to_terminal ? progress_.hide() : std::unique_lock<std::mutex>();
            if (file_) file_->write(bytes);
        });
    }

    void end() override {
        if (is_written_ && file_ && !is_an_input_) attempt([&] { file_->commit(); });
        file_.reset();
        is_written_ = false;
        has_failed_ = has_stopped;
    }

    void report(const Message& message) override {
        is_an_input_ = is_an_input_ || (!request_.options.output_dir && message.finding.code == code::kUnwritable);
        tell(message);
    }

    void tell(const Message& message) override {
        const std::unique_lock screen = progress_.hide();
        tell_user(sentence_of(message, in_color_));
    }

    void show_progress(const Counts& so_far) override { progress_.update(so_far); }

    /// Counts its own failures, which it has reported.
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

private:
    /// A name's `..` and leading `/` are dropped.
    [[nodiscard]] std::string stem_in_folder(std::string_view name) const {
        std::string stem = request_.options.output_dir.value_or("");
        for (const std::string_view part : split(name, '/')) {
            if (!part.empty() && part != "." && part != "..")
                stem.append(stem.ends_with('/') ? "" : "/").append(storable_name(without_controls(part)));
        }
        return stem;
    }

    /// Those in the stem's folder that differ from it only in letter case, or by a number as in `name (2)`. Each folder
    /// is listed once, which is before this run has written to it.
    std::vector<std::string> earlier_stems_like(const std::string& stem) {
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

    /// Where games are named, equal names are numbered, in any letter case.
    void open_in_folder() {
        const std::string wanted = stem_in_folder(name_);
        const bool numbers_names = request_.split == Request::Split::by_game;
        const auto times_of = [&](const std::string& stem) -> std::uint32_t& {
            return times_used_[fnv1a(numbers_names || kNamesIgnoreCase ? fold_case(stem) : stem)];
        };
        std::string stem = wanted;
        std::uint32_t& times = times_of(stem);
        bool is_taken = times++ > 0;
        for (; is_taken && numbers_names; times += is_taken ? 1 : 0) {
            stem = fmt::format("{} ({})", wanted, times);
            is_taken = times_of(stem)++ > 0;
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
    void attempt(const std::function<void()>& action) {
        std::error_code cause;
        try {
            return action();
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

    const Request& request_;
    std::vector<FileId> input_ids_;
    Progress& progress_;
    bool in_color_;
    std::uint64_t failures_ = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> times_used_;  ///< for each path, by its hash to keep memory small
    std::set<std::string> listed_folders_;
    std::unordered_map<std::string, std::vector<std::string>>
        earlier_stems_;  ///< by the folded stem that they are like

    // The current output.
    std::string name_;
    std::string path_;
    std::optional<OutputFile> file_;
    bool is_written_ = false;
    bool has_failed_ = false;
    bool is_an_input_ = false;  ///< so the old file must stay
};

}  // namespace sgftally
