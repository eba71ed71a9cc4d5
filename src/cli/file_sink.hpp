// Where the command line's results go: outputs to files or standard output, messages and progress to standard error.
#pragma once

#include "cli/progress.hpp"
#include "commands/command.hpp"
#include "text/wording.hpp"

#include <set>
#include <unordered_map>

namespace sgftally {

/// The path of --output, unless the output goes to standard output or to a folder.
std::optional<std::string> output_path(const Options& options);

/// Writes outputs to standard output, to --output or into --output-dir, and messages to standard error.
class FileSink final : public Sink {
public:
    /// Opens a single output at once, so that a long run does not end by finding that it cannot write.
    /// `input_ids` are sorted, and are those of the files that --output-dir must not replace.
    FileSink(const Request& request, std::vector<FileId> input_ids, Progress& progress, bool messages_in_color);
    FileSink(const FileSink&) = delete;
    FileSink& operator=(const FileSink&) = delete;
    ~FileSink() override { progress_.follow(nullptr); }

    std::vector<EarlierOutput> earlier_outputs(std::string_view name) override;

    void reserve(std::string_view name) override;

    void begin(std::string_view name) override { name_ = name; }

    void write(std::string_view bytes) override;

    void end() override;

    void report(const Message& message) override;

    void tell(const Message& message) override;

    void show_progress(const Counts& so_far) override { progress_.update(so_far); }

    /// How many outputs could not be written. Each has been reported.
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

private:
    [[nodiscard]] std::string stem_in_folder(std::string_view name) const;
    std::vector<std::string> earlier_stems_like(const std::string& stem);
    std::uint32_t count_use(const std::string& stem);
    void open_in_folder();
    void attempt(const std::function<void()>& action);

    const Request& request_;
    std::vector<FileId> input_ids_;
    Progress& progress_;
    bool in_color_;
    std::uint64_t failures_ = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> times_used_;  ///< for each path, by its hash to keep memory small
    std::set<std::string> listed_folders_;
    /// The files that were in those folders, by their stem with its case folded and without a number.
    std::unordered_map<std::string, std::vector<std::string>> earlier_stems_;

    // The current output.
    std::string name_;
    std::string path_;
    std::optional<OutputFile> file_;
    bool is_written_ = false;
    bool has_failed_ = false;
    bool is_an_input_ = false;  ///< the output is also an input, so the old file must stay
};

}  // namespace sgftally
