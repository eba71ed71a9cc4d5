#include "run/sink.hpp"

#include "text/ascii.hpp"
#include "text/detect.hpp"
#include "text/display.hpp"

namespace sgftally {

Sink::Sink(const Plan& plan) : plan_(plan), progress_(plan), name_(plan.destination.file.value_or("stdout")) {
    if (plan.destination.folder) return;
    // Before any reading, so that a long run does not end by finding that it cannot write.
    attempt([&] { plan.destination.file ? file_.emplace(name_) : file_.emplace(plan.destination.descriptor); });
}

void Sink::take(const Parcel& parcel) {
    counts_ += parcel.counts;
    last_document_ = parcel.file;
    must_stay_ = must_stay_ || parcel.met_output;
    if (parcel.header && !failed_) {
        attempt([&] {
            if (!std::exchange(started_, true)) {
                if (plan_.destination.folder) open_in_folder(parcel.file);
                if (plan_.destination.alignment) aligner_.emplace(*plan_.destination.alignment);
                write(*parcel.header);
            }
            write(parcel.output.view());
        });
    }
    progress_.print(plan_.message_descriptor, parcel.messages.view());
    if (parcel.ends_output) end_output();
    progress_.update(counts_);
}

Counts Sink::finish() {
    if (plan_.needs_game && counts_.games == 0 && counts_.errors == 0) report_no_game();
    end_output();
    return counts_;
}

void Sink::report_no_game() {
    if (last_document_.empty()) {
        return report(decode_unlabelled(plan_.inputs.list.value_or("")),
                      {code::kNoRecords, {}, "the list names no file"});
    }
    report(last_document_, {code::kBadSelection,
                            {},
                            fmt::format("--game is {}, and no file has more than {}", plan_.read.only_game.value_or(1),
                                        counted(counts_.most_games_in_file, "game"))});
}

void Sink::open_in_folder(const std::string& document) {
    std::filesystem::path path = plan_.destination.folder.value_or("");
    for (const std::string_view part : split(document, '/')) {
        if (!part.empty() && part != "." && part != "..") path /= part;
    }
    path += plan_.destination.extension;
    name_ = path;
    if (!written_paths_.insert(std::hash<std::string>{}(name_)).second) {
        throw Error(code::kUnwritable,
                    fmt::format("it holds the output of an earlier input, so {} is not written", document));
    }
    std::error_code failure;
    std::filesystem::create_directories(path.parent_path(), failure);
    if (failure) throw Error(code::kUnwritable, failure.message());
    file_.emplace(path);
}

void Sink::write(std::string_view bytes) {
    const std::unique_lock screen = progress_.clear_for_output();
    if (file_) aligner_ ? file_->write(aligner_->add(bytes)) : file_->write(bytes);
}

void Sink::end_output() {
    if (started_ && file_) {
        attempt([&] {
            const std::unique_lock screen = progress_.clear_for_output();
            if (aligner_) file_->write(aligner_->finish());
            if (!must_stay_) file_->commit();
        });
    }
    file_.reset();
    started_ = failed_ = false;
}

void Sink::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        failed_ = true;
        file_.reset();
        report(decode_unlabelled(name_), error.finding());
    }
}

void Sink::report(std::string_view file, const Finding& finding) {
    Buffer text;
    MessageWriter({.color = plan_.message_style.color && !plan_.findings_are_output}).write({file, finding}, text);
    progress_.print(plan_.message_descriptor, text.view());
    ++counts_.errors;
}

}  // namespace sgftally
