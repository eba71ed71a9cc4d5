#pragma once

#include "engine/job.hpp"

namespace sgftally {

/// Takes the parcels of a run in order, and makes its outputs of them.
class Collector {
public:
    Collector(const Job& job, Destination& destination)
        : job_(job),
          destination_(destination),
          seen_(job.selection.unique_by.size()),
          searched_(seen_.size()),
          looks_for_more_(job.tells_of_more) {}

    /// Returns whether it wants more.
    bool take(Parcel& parcel);

    /// `no_input` is the name to report if there was no document at all.
    Counts finish(std::string_view no_input = {});

    [[nodiscard]] const Counts& counts() const { return counts_; }

private:
    void take(Part& part, std::string_view bytes);
    void begin_game(Part& part);
    void add_values(Part& part);
    void flush();
    void end_output();
    void report_no_game(std::string_view no_input);
    [[nodiscard]] bool is_done() const { return job_.split == Job::Split::none && is_full_ && !looks_for_more_; }

    const Job& job_;
    Destination& destination_;
    Counts counts_;
    std::string last_document_;
    std::vector<KeySet> seen_;
    std::vector<KeySet> searched_;
    bool looks_for_more_;
    bool is_copy_ = false;  ///< the current game, of an earlier one

    // The current output.
    std::string name_;
    std::unique_ptr<Assembler> assembler_;
    Counts output_counts_;
    bool is_full_ = false;  ///< the assembler wants no further game

    // Held back until the parcel ends, so that the bytes of many games are one write.
    std::string_view bytes_;
    std::vector<Message> messages_;
};

/// A whole run on the calling thread, of one document that is in memory.
Counts run_in_memory(const Job& job, std::string name, std::string_view bytes, Destination& destination);

}  // namespace sgftally
