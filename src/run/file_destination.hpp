#pragma once

#include "engine/job.hpp"
#include "run/output_file.hpp"
#include "run/output_folder.hpp"
#include "run/progress.hpp"

namespace sgftally {

/// Standard output, unless it has a file or a folder.
struct Target {
    std::optional<std::string> file;
    std::optional<std::string> folder;
    bool is_terminal = false;
};

/// Outputs go to a target, and messages to standard error.
class FileDestination final : public Destination {
public:
    /// Opens a single output at once, so that a long run does not end by finding that it cannot write.
    /// `folder` is that of the target, if it has one.
    FileDestination(const Target& target, OutputFolder* folder, Progress& progress, bool messages_in_color);

    void begin(std::string_view name) override;
    void write(std::string_view bytes) override;
    void end() override;
    void report(const Message& message) override;
    [[nodiscard]] bool is_usable() const override { return is_usable_; }

    /// Its own, which have been reported.
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

private:
    /// Runs `action`. If it fails, that is reported and the current output is given up.
    void attempt(const std::function<void()>& action);

    OutputFolder* folder_;
    Progress& progress_;
    bool to_terminal_;
    bool in_color_;
    bool is_usable_ = true;
    std::uint64_t failures_ = 0;

    // The current output.
    std::string name_;
    std::string path_;
    std::optional<OutputFile> file_;
    bool is_written_ = false;
    bool has_failed_ = false;
    bool must_stay_ = false;  ///< as it was, because it is among the inputs
};

}  // namespace sgftally
