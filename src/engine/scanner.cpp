#include "engine/scanner.hpp"

#include "text/ascii.hpp"
#include "text/stop.hpp"

namespace sgftally {
namespace {

TextNeed text_need_of(unsigned all_needs) {
    if ((all_needs & needs::kProperties) != 0) return TextNeed::all;
    return (all_needs & needs::kGameInfo) != 0 ? TextNeed::game_info : TextNeed::none;
}

}  // namespace

Scanner::Scanner(const Job& job, Output& out)
    : job_(job),
      out_(out),
      writer_(job.make_writer()),
      need_(text_need_of(job.needs)),
      findings_(job.most_findings, job.read.notes),
      facts_(job.replay, job.coords),
      selector_(job.selection, job.replay) {}

void Scanner::scan(const Chunk& chunk) {
    Locator locator(chunk.text.bytes, chunk.start);
    last_number_ = 0;
    const bool stops_short = chunk.format != nullptr && scan_games(chunk, locator);

    out_.begin_part(chunk.file, std::nullopt);
    // Such a file has no rows, which is no failure.
    out_.part().has_output = stops_short && !job_.needs_game && job_.split <= Job::Split::by_document;
    for (const Finding& finding : chunk.findings) findings_.add(finding);
    report_findings(chunk, std::nullopt, locator);
    out_.part().counts.most_games_in_file = last_number_;
    out_.part().ends_document = chunk.is_last;
}

bool Scanner::scan_games(const Chunk& chunk, Locator& locator) {
    const Format& format = *chunk.format;
    std::size_t begin = format.find_game(chunk.text, 0);
    if (begin >= chunk.stop) inspect_gap(chunk.text, 0, chunk.stop, findings_);
    for (std::uint64_t number = chunk.first_game; begin < chunk.stop; last_number_ = number++) {
        if (job_.read.only_game.value_or(number) == number) {
            begin = scan_game(chunk, number == chunk.first_game ? 0 : begin, begin, number, locator);
        } else {
            begin = format.find_game(chunk.text, format.skim(chunk.text, begin, nullptr));
        }
    }
    return chunk.is_last && last_number_ > 0 && last_number_ < job_.read.only_game;
}

std::size_t Scanner::scan_game(const Chunk& chunk, std::size_t gap, std::size_t begin, std::uint64_t number,
                               Locator& locator) {
    stop_if_asked();
    out_.begin_part(chunk.file, number);
    out_.part().counts.games = 1;
    inspect_gap(chunk.text, gap, begin, findings_);
    record_.clear();
    Reading reading{chunk.text, begin, need_, job_.read.judge_size, record_, findings_};
    const auto attempt = [&](const auto& action) {
        try {
            action();
            return true;
        } catch (const Error& error) {
            findings_.add(error.finding());
            return false;
        }
    };
    const bool is_read = attempt([&] { chunk.format->read(reading); });
    const std::size_t next = chunk.format->find_game(chunk.text, reading.end);
    const std::size_t gap_end = std::max(reading.end, std::min(next, chunk.stop));
    inspect_gap(chunk.text, reading.end, gap_end, findings_);
    // A game that fails does not keep its copies out.
    if (is_read && !attempt([&] { write({chunk.file, number, chunk.format->name, record_, findings_}); }))
        out_.part().keys.clear();
    if (out_.part().counts.left_out > 0) {
        // Its own warnings go with it, but the text around it may hold games that the selection wants.
        findings_.clear();
        inspect_gap(chunk.text, gap, begin, findings_);
        inspect_gap(chunk.text, reading.end, gap_end, findings_);
    }

    if (!findings_.sorted().empty() && !is_plain_ascii(chunk.text.bytes.substr(begin, reading.end - begin)))
        locator.set_encoding(begin, reading.end, chunk.format->encoding_of(chunk.text, begin));
    report_findings(chunk, number, locator);
    return next;
}

void Scanner::write(const Game& game) {
    facts_.reset(game);
    // The summary counts the warnings so far, to which a search of the other lines would add.
    if (!job_.selection.patterns.empty() && (job_.needs & needs::kSummary) != 0 && facts_.has_line()) facts_.trace();
    bool is_kept = selector_.keeps(facts_) && (facts_.has_line() || !job_.name || job_.needs_game);
    if (is_kept) {
        out_.part().counts.searched = 1;
        // Before the writer, whose first bytes may be handed on at once.
        out_.part().keys = selector_.keys_of(facts_);
        if (job_.name && facts_.has_line()) out_.part().name = job_.name->name_of(facts_);
        is_kept = writer_->write(facts_, out_);
    }
    Part& part = out_.part();
    part.counts.kept = is_kept ? 1 : 0;
    part.counts.left_out = is_kept ? 0 : 1;
    part.has_output = !job_.needs_game && (is_kept || job_.split != Job::Split::by_game);
}

void Scanner::report_findings(const Chunk& chunk, std::optional<std::uint64_t> game, Locator& locator) {
    for (const Finding& finding : findings_.sorted()) {
        if (job_.quiet && finding.code.severity != Severity::error) continue;
        Message message{.file = chunk.file,
                        .finding = finding,
                        .game = game,
                        .names_game = chunk.format == nullptr || !chunk.format->is_position};
        if (const std::optional<std::size_t> offset = finding.where.offset) {
            message.place = locator.place_of(*offset);
            if (job_.with_excerpts) message.excerpt = locator.excerpt_at(*offset);
        }
        writer_->report(std::move(message), out_);
    }
    if (findings_.not_shown() > 0 && !job_.quiet) {
        const std::string text = fmt::format("{} more not shown; sgftally check lists them all", findings_.not_shown());
        out_.add_message({chunk.file, {{"", Severity::note}, {}, text}, game});
    }
    out_.part().counts += {.errors = findings_.count(Severity::error),
                           .warnings = findings_.count(Severity::warning),
                           .notes = findings_.count(Severity::note)};
    findings_.clear();
}

}  // namespace sgftally
