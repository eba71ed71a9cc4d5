#include "run/scanner.hpp"

#include "text/stop.hpp"

namespace sgftally {
namespace {

TextNeed text_needed_for(unsigned needs) {
    if ((needs & needs::kProperties) != 0) return TextNeed::all;
    return (needs & needs::kGameInfo) != 0 ? TextNeed::game_info : TextNeed::none;
}

/// Returns false if the action has thrown an `Error`, which is then added to the findings.
bool attempt(Findings& findings, const auto& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        findings.add(error.finding());
        return false;
    }
}

}  // namespace

Scanner::Scanner(const Request& request, Work work, std::function<void(TaskOutput&)> hand_on)
    : request_(request),
      work_(std::move(work)),
      hand_on_(std::move(hand_on)),
      game_(request.replay, request.options.coords.value_or(Coords::go)),
      selector_(request.selection, request.replay) {
    constexpr std::size_t kMostFindings = 20;  // for each game, so that one bad game does not flood the terminal
    game_.findings = Findings(work_.on_message ? Findings::kAll : kMostFindings, request.options.read.notes);
    game_.evaluate = work_.evaluate;
}

void Scanner::scan(const Chunk& chunk) {
    const std::optional<std::uint64_t> only_game = request_.options.read.only_game;
    Locator locator(chunk.text.bytes, chunk.start);
    std::uint64_t last = 0;  // the number of the chunk's last game
    if (const Format* const format = chunk.format) {
        game_.file = chunk.file;
        game_.format = format->name;
        std::size_t begin = format->find_game(chunk.text, 0);
        if (begin >= chunk.stop) inspect_gap(chunk.text, 0, chunk.stop, game_.findings);
        for (game_.number = chunk.first_game; begin < chunk.stop; ++game_.number) {
            if (only_game && only_game != game_.number) {
                begin = format->find_game(chunk.text, format->skim(chunk.text, begin, nullptr));
            } else {
                // The gap before any other game has been inspected with the game before it.
                const std::size_t gap = game_.number == chunk.first_game ? 0 : begin;
                begin = scan_game(chunk, gap, begin, locator);
            }
            last = game_.number;
        }
    }
    begin_output(chunk.file, std::nullopt);
    // A file that stops short of the game that --game names has no rows, which is no failure.
    const bool stops_short = chunk.is_last && last > 0 && last < only_game;
    current().opens_output = stops_short && !request_.needs_game() && request_.split != Request::Split::by_game;
    for (const Finding& finding : chunk.findings) game_.findings.add(finding);
    report_findings(chunk, locator);
    current().counts.most_games_in_file = last;
    current().ends_document = chunk.is_last;
}

void Scanner::scan_again(const Chunk& chunk, const Game& kept) {
    Locator locator(chunk.text.bytes, chunk.start);
    if ((request_.needs & needs::kProperties) != 0 || work_.on_message) {
        game_.file = kept.file;
        game_.number = kept.number;
        game_.format = kept.format;
        scan_game(chunk, kept.number == chunk.first_game ? 0 : kept.offset, kept.offset, locator);
        return;
    }
    begin_output(chunk.file, kept.number);
    current().counts.games = 1;
    static_cast<Game&>(game_) = kept;
    try_to_work();
    if (current().counts.left_out > 0) game_.findings.clear();
    report_findings(chunk, locator);
}

void Scanner::report_again(const Message& message) {
    begin_output(message.file, message.game);
    current().opens_output = true;
    work_.on_message(message, *this);
}

void Scanner::end_task(std::uint64_t input_bytes) {
    if (!output_.games.empty()) current().counts.input_bytes = input_bytes;
    output_.ends_task = true;
    hand_on();
}

std::size_t Scanner::scan_game(const Chunk& chunk, std::size_t gap, std::size_t begin, Locator& locator) {
    stop_if_asked();
    Findings& findings = game_.findings;
    begin_output(chunk.file, game_.number);
    current().counts.games = 1;
    inspect_gap(chunk.text, gap, begin, findings);
    game_.offset = begin;
    game_.record.clear();

    Reading reading{chunk.text,   begin,   text_needed_for(request_.needs), request_.options.read.judge_size,
                    game_.record, findings};
    const bool is_read = attempt(findings, [&] { chunk.format->read(reading); });
    const std::size_t next = chunk.format->find_game(chunk.text, reading.end);
    const std::size_t gap_end = std::max(reading.end, std::min(next, chunk.stop));
    inspect_gap(chunk.text, reading.end, gap_end, findings);
    if (is_read) try_to_work();
    if (current().counts.left_out > 0) {
        // Its own warnings go with it, but the text around it may hold games that the selection wants.
        findings.clear();
        inspect_gap(chunk.text, gap, begin, findings);
        inspect_gap(chunk.text, reading.end, gap_end, findings);
    }
    if (!findings.sorted().empty() && !is_plain_ascii(chunk.text.bytes.substr(begin, reading.end - begin)))
        locator.set_encoding(begin, reading.end, chunk.format->encoding_of(chunk.text, begin));
    report_findings(chunk, locator);
    return next;
}

void Scanner::try_to_work() {
    if (!attempt(game_.findings, [this] { work_on_game(); })) current().keys.clear();
}

void Scanner::work_on_game() {
    game_.begin();
    // The summary counts the warnings so far, to which a search of the other lines would add.
    if (!request_.selection.patterns.empty() && (request_.needs & needs::kSummary) != 0 && game_.has_line())
        game_.sequence();
    bool is_kept = selector_.keeps(game_) && (game_.has_line() || !request_.name || request_.needs_game());
    if (is_kept) {
        // These come before the work, whose first bytes may be handed on at once.
        current().counts.searched = 1;
        if (request_.relies_on_evaluations && (work_.evaluate || game_.evaluations().has_any()))
            current().counts.evaluated = 1;
        current().keys = selector_.keys_of(game_);
        if (request_.name && game_.has_line()) current().name = request_.name->name_of(game_);
        if (game_.player_color != Color::none && request_.environment.tells_person)
            current().player = game_.info().player(game_.player_color);
        is_kept = work_.on_game(game_, *this);
    }
    if (is_kept) {
        current().counts.kept = 1;
    } else {
        current().counts.left_out = 1;
    }
    current().opens_output = !request_.needs_game() && (is_kept || request_.split != Request::Split::by_game);
}

void Scanner::report_findings(const Chunk& chunk, Locator& locator) {
    Findings& findings = game_.findings;
    for (const Finding& finding : findings.sorted()) {
        if (request_.options.quiet && finding.code.severity != Severity::error) continue;
        Message message{.file = chunk.file,
                        .finding = finding,
                        .game = current().number,
                        .names_game = chunk.format == nullptr || !chunk.format->is_position};
        if (const std::optional<std::size_t> offset = finding.where.offset) {
            message.place = locator.place_of(*offset);
            if (work_.wants_excerpts) message.excerpt = locator.excerpt_at(*offset);
        }
        if (work_.on_message) {
            work_.on_message(message, *this);
        } else {
            add_message(std::move(message));
        }
    }
    if (findings.not_shown() > 0 && !request_.options.quiet) {
        const std::string text = fmt::format("{} more not shown; sgftally check lists them all", findings.not_shown());
        add_message({chunk.file, {{"", Severity::note}, {}, text}, current().number});
    }
    current().counts += {.errors = findings.count(Severity::error),
                         .warnings = findings.count(Severity::warning),
                         .notes = findings.count(Severity::note)};
    findings.clear();
}

void Scanner::begin_output(const std::string& file, std::optional<std::uint64_t> number) {
    if (!output_.games.empty()) current().bytes_end = bytes().size();
    if (output_.other_bytes >= kFullBytes) hand_on();
    output_.games.push_back({file, number});
    output_.other_bytes += sizeof(GameOutput);
}

void Scanner::in_order(std::function<void()> action, std::size_t size) {
    current().actions.push_back(std::move(action));
    output_.other_bytes += size;
    if (output_.other_bytes >= kFullBytes) flush();
}

void Scanner::add_message(Message message) {
    output_.other_bytes += sizeof message + message.file.size() + message.finding.sentence.text.size();
    current().messages.push_back(std::move(message));
    if (output_.other_bytes >= kFullBytes) flush();
}

void Scanner::flush() {
    GameOutput rest{.file = current().file, .number = current().number, .continues = true};
    hand_on();
    output_.games.push_back(std::move(rest));
}

void Scanner::hand_on() {
    if (!output_.games.empty()) current().bytes_end = bytes().size();
    output_.bytes = std::move(bytes());
    hand_on_(output_);
    bytes() = std::move(output_.bytes);
    bytes().clear();
    output_ = {};
}

}  // namespace sgftally
