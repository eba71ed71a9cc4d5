#pragma once

#include "run/output_file.hpp"
#include "run/parcel.hpp"
#include "run/plan.hpp"
#include "run/progress.hpp"
#include "write/aligner.hpp"

#include <unordered_set>

namespace sgftally {

/// Where parcels end up: the output or outputs, the messages and the counts.
class Sink {
public:
    explicit Sink(const Plan& plan);

    /// False if the run's one output has failed, which has been reported.
    [[nodiscard]] bool is_usable() const { return !failed_ || plan_.destination.folder; }

    void take(const Parcel& parcel);

    Counts finish();

private:
    void report_no_game();
    void open_in_folder(const std::string& document);
    void write(std::string_view bytes);
    void end_output();
    void report(std::string_view file, const Finding& finding);

    /// Runs `action`. If it fails, that is reported and the current output is given up.
    void attempt(const std::function<void()>& action);

    const Plan& plan_;
    Progress progress_;
    Counts counts_;
    std::string last_document_;
    std::unordered_set<std::size_t> written_paths_;  ///< hashes, to keep memory small

    // The current output.
    std::string name_;
    std::optional<OutputFile> file_;
    std::optional<Aligner> aligner_;
    bool started_ = false;
    bool failed_ = false;
    bool must_stay_ = false;
};

}  // namespace sgftally
