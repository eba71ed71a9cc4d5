#include "run/worker.hpp"

#include "read/sgf_reader.hpp"

namespace sgftally {
namespace {

std::size_t most_findings(const Plan& plan) {
    constexpr std::size_t kMostMessages = 20;
    if (plan.quiet) return 0;
    return plan.findings_are_output ? Findings::kAll : kMostMessages;
}

}  // namespace

Worker::Worker(const Plan& plan, Sequencer& sequencer)
    : plan_(plan),
      sequencer_(sequencer),
      writer_(plan.make_writer()),
      need_(writer_->text_need()),
      messages_(plan.message_style),
      findings_(most_findings(plan), plan.read.notes) {}

bool Worker::work_on(Task task) {
    task_ = task.number;
    for (auto& item : task.items) {
        if (is_sated()) break;
        if (const Batch* const batch = std::get_if<Batch>(&item)) {
            work_on(*batch);
            continue;
        }
        BatchStream stream(std::get<InputFile>(std::move(item)), plan_.read, std::nullopt);
        while (const std::optional<Batch> batch = is_sated() ? std::nullopt : stream.next()) work_on(*batch);
    }
    parcel_.counts.input_bytes = task.input_bytes;
    parcel_.ends_task = true;
    hand_on();
    return !is_sated();
}

void Worker::finish() {
    ++task_;
    writer_->finish(*this);
    hand_on();
}

void Worker::work_on(const Batch& batch) {
    file_ = batch.file;
    Locator locator(batch.text.bytes, batch.start);
    if (batch.format != nullptr) work_on_games(batch, locator);
    for (const Finding& finding : batch.findings) {
        findings_.add(finding);
        parcel_.met_output = parcel_.met_output || finding.code == code::kUnwritable;
    }
    tell(batch, std::nullopt, locator);

    if (!plan_.destination.folder) return;
    if (batch.is_last && writer_->gathers()) std::exchange(writer_, plan_.make_writer())->finish(*this);
    parcel_.ends_output = batch.is_last;
    hand_on();
}

void Worker::work_on_games(const Batch& batch, Locator& locator) {
    std::size_t begin = batch.format->find_game(batch.text, 0);
    if (begin >= batch.stop) inspect_gap(batch, 0, batch.stop);
    for (std::uint64_t number = batch.first_game; begin < batch.stop && writer_->wants_more(); ++number) {
        parcel_.counts.most_games_in_file = std::max(parcel_.counts.most_games_in_file, number);
        if (plan_.read.only_game.value_or(number) == number) {
            begin = work_on_game(batch, number == batch.first_game ? 0 : begin, begin, number);
            tell(batch, number, locator);
        } else {
            begin = batch.format->find_game(batch.text, batch.format->skim(batch.text, begin));
            // A file that ends before the wanted game has no rows, which is no failure.
            const bool ends_early = batch.is_last && begin >= batch.stop && number < plan_.read.only_game;
            has_output_ = has_output_ || (ends_early && !plan_.needs_game);
        }
    }
}

std::size_t Worker::work_on_game(const Batch& batch, std::size_t gap, std::size_t begin, std::uint64_t number) {
    ++parcel_.counts.games;
    inspect_gap(batch, gap, begin);
    record_.clear();
    Reading reading{batch.text, begin, need_, plan_.read.judge_size, record_, findings_};
    bool is_read = false;
    try {
        batch.format->read(reading);
        is_read = true;
    } catch (const Error& error) {
        findings_.add(error.finding());
    }
    const std::size_t next = batch.format->find_game(batch.text, reading.end);
    inspect_gap(batch, reading.end, std::min(next, batch.stop));
    if (!is_read) return next;
    try {
        writer_->write({batch.file, number, record_, batch.text.bytes, findings_, batch.format == &judge_format(),
                        batch.is_only_document},
                       *this);
        has_output_ = has_output_ || !plan_.needs_game;
    } catch (const Error& error) {
        findings_.add(error.finding());
    }
    return next;
}

void Worker::inspect_gap(const Batch& batch, std::size_t begin, std::size_t end) {
    if (begin < end) sgftally::inspect_gap(batch.text, begin, end, findings_);
}

void Worker::tell(const Batch& batch, std::optional<std::uint64_t> game, Locator& locator) {
    constexpr std::size_t kMessageBytes = std::size_t{64} << 10U;
    for (const Finding& finding : findings_.sorted()) {
        messages_.write({batch.file, finding, game, &locator, batch.format != &judge_format()},
                        plan_.findings_are_output ? bytes() : parcel_.messages);
        parcel_.messages.size() >= kMessageBytes ? hand_on() : pace();
    }
    if (game && findings_.left_out() > 0 && !plan_.quiet)
        messages_.write_rest(batch.file, *game, findings_.left_out(), parcel_.messages);
    parcel_.counts += {.errors = findings_.count(Severity::error),
                       .warnings = findings_.count(Severity::warning),
                       .notes = findings_.count(Severity::note)};
    findings_.clear();
}

void Worker::hand_on() {
    if (std::exchange(has_output_, false) || bytes().size() > 0) parcel_.header = writer_->header();
    parcel_.file = file_;
    parcel_.output = std::move(bytes());
    if (!sequencer_.hand_in(task_, parcel_)) throw Stopped();
    bytes() = std::move(parcel_.output);
}

}  // namespace sgftally
