#pragma once

#include "cli/progress.hpp"

#include <unordered_map>

namespace sgftally {

/// Writes outputs to standard output, to --output or into --output-dir, and messages to standard error.
class FileSink final : public Sink {
public:
    /// Opens a single output at once, so that a long run does not end by finding that it cannot write.
    /// `input_ids` are sorted, and are those of the files that --output-dir must not replace.
    FileSink(const Request& request, std::vector<FileId> input_ids, Progress& progress, bool messages_in_color);

    void begin(std::string_view name) override { name_ = name; }
    void write(std::string_view bytes) override;
    void end() override;
    void report(const Message& message) override;
    void show_progress(const Counts& so_far) override { progress_.update(so_far); }

    /// Counts its own failures, which it has reported.
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

private:
    void open_in_folder(const std::string& folder);
    void attempt(const std::function<void()>& action);

    const Request& request_;
    std::vector<FileId> input_ids_;
    Progress& progress_;
    bool in_color_;
    std::uint64_t failures_ = 0;
    std::unordered_map<std::size_t, std::uint32_t> times_used_;  ///< for each path, by its hash to keep memory small

    // The current output.
    std::string name_;
    std::string path_;
    std::optional<OutputFile> file_;
    bool is_written_ = false;
    bool has_failed_ = false;
    bool is_an_input_ = false;  ///< so the old file must stay
};

/// The path of --output, unless the output goes to standard output or to a folder.
inline std::optional<std::string> output_path(const Options& options) {
    return options.output == "-" || options.output == "/dev/stdout" ? std::nullopt : options.output;
}

}  // namespace sgftally
