#include "engine/collector.hpp"

#include "engine/scanner.hpp"
#include "text/display.hpp"

#include <utility>

namespace sgftally {

bool Collector::take(Parcel& parcel) {
    std::size_t begin = 0;
    for (Part& part : parcel.parts) {
        if (!destination_.is_usable()) break;
        take(part, view(parcel.bytes).substr(begin, part.bytes_end - begin));
        begin = part.bytes_end;
    }
    flush();
    const bool game_goes_on = !parcel.ends_task && !parcel.parts.empty() && !parcel.parts.back().ends_document;
    return destination_.is_usable() && (!is_done() || game_goes_on);
}

void Collector::take(Part& part, std::string_view bytes) {
    if (!part.continues) begin_game(part);
    if (is_copy_) {
        Counts dropped{.games = part.counts.games,

                       .left_out = part.counts.kept,
                       .input_bytes = part.counts.input_bytes};
        // The text beside a copy may hold games that are none.
        for (Message& message : part.messages) {
            if (message.finding.code != code::kStrayText) continue;
            messages_.push_back(std::move(message));
            ++dropped.warnings;
        }
        counts_ += dropped;
        output_counts_ += dropped;
    } else if (is_full_) {
        if (part.counts.kept > 0 && std::exchange(looks_for_more_, false)) {
            const std::string text =
                fmt::format("only one game is drawn, from {}; --output-dir with --name draws them all", last_document_);
            messages_.push_back({"sgftally", {{"", Severity::note}, {}, text}});
        }
    } else {
        last_document_ = part.file;
        counts_ += part.counts;
        output_counts_ += part.counts;
        if (!assembler_ && (part.has_output || !bytes.empty() || !part.values.empty())) {
            destination_.begin(job_.split == Job::Split::by_game ? name_ : part.file);
            assembler_ = job_.make_assembler();
            assembler_->begin(destination_);
        }
        if (!bytes_.empty() && bytes_.end() != bytes.begin()) flush();
        bytes_ = {bytes_.empty() ? bytes.begin() : bytes_.begin(), bytes.end()};
        std::ranges::move(part.messages, std::back_inserter(messages_));
        add_values(part);
    }
    if (!part.ends_document) return;
    if (job_.split != Job::Split::none) end_output();
    if (assembler_ && !assembler_->wants_more()) is_full_ = true;
}

/// Or the part that is about a document.
void Collector::begin_game(Part& part) {
    if (job_.split == Job::Split::by_game) end_output();
    name_ = part.name;
    // Findings about the document of the last game that is wanted still count.
    if (assembler_ && !assembler_->wants_more() && (part.game || part.file != last_document_)) is_full_ = true;
    is_copy_ = false;
    for (std::size_t i = 0; i < part.keys.size() && !is_copy_ && part.counts.left_out == 0; ++i)
        is_copy_ = !seen_[i].insert(part.keys[i]);
    // A game without a hit keeps no later game out, but its copies have not been searched either.
    for (std::size_t i = 0; i < part.keys.size() && job_.counts_searched; ++i) {
        if (searched_[i].insert(part.keys[i])) continue;
        if (part.counts.left_out > 0) part.counts.searched = 0;
        break;
    }
}

void Collector::add_values(Part& part) {
    try {
        for (std::any& value : part.values) assembler_->add_value(value);
    } catch (const Error& error) {
        messages_.push_back({part.file, error.finding(), part.game});
        ++counts_.errors;
    }
}

void Collector::flush() {
    if (!bytes_.empty()) assembler_->add_bytes(bytes_, destination_);
    bytes_ = {};
    for (const Message& message : messages_) destination_.report(message);
    messages_.clear();
}

void Collector::end_output() {
    flush();
    if (assembler_) {
        try {
            std::exchange(assembler_, nullptr)->end(output_counts_, destination_);
        } catch (const Error& error) {
            destination_.report({job_.split == Job::Split::none ? "sgftally" : last_document_, error.finding()});
            ++counts_.errors;
        }
        destination_.end();
    }
    output_counts_ = {};
    is_full_ = false;
}

Counts Collector::finish(std::string_view no_input) {
    const bool is_explained = counts_.errors > 0 && (counts_.left_out == 0 || counts_.searched > 0);
    if (job_.needs_game && counts_.kept == 0 && !is_explained) report_no_game(no_input);
    end_output();
    return counts_;
}

void Collector::report_no_game(std::string_view no_input) {
    ++counts_.errors;
    if (last_document_.empty())
        return destination_.report({std::string(no_input), {code::kNoRecords, {}, "the list names no file"}});
    if (counts_.left_out > 0) {
        const std::string none =
            fmt::format("the selection keeps no game of the {} that were read", with_commas(counts_.left_out));
        return destination_.report({"sgftally", {code::kBadSelection, {}, none}});  // no one file is at fault
    }
    const std::string text = fmt::format("--game is {}, and no file has more than {}", job_.read.only_game.value_or(1),
                                         counted(counts_.most_games_in_file, "game"));
    destination_.report({last_document_, {code::kBadSelection, {}, text}});
}

Counts run_in_memory(const Job& job, std::string name, std::string_view bytes, Destination& destination) {
    Collector collector(job, destination);
    Output out([&](Parcel& parcel) { collector.take(parcel); });
    Scanner scanner(job, out);
    MemorySource source(bytes);
    ChunkReader chunks({std::move(name), &source}, job.read);
    while (const std::optional<Chunk> chunk = chunks.next()) scanner.scan(*chunk);
    out.end_task(bytes.size());
    return collector.finish();
}

}  // namespace sgftally
