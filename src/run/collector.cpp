#include "run/collector.hpp"

#include "text/wording.hpp"

namespace sgftally {

Collector::Collector(const Request& request, const Work& work, Sink& sink)
    : request_(request),
      work_(work),
      sink_(sink),
      seen_(request.selection.unique_by.size()),
      searched_(seen_.size()),
      owes_note_(!work.note_if_more.empty()) {}

bool Collector::take(TaskOutput& output) {
    std::size_t begin = 0;
    for (GameOutput& game : output.games) {
        if (sink_.has_stopped) break;
        if (!game.continues && has_enough_games()) {
            flush();
            return false;
        }
        if (!game.continues) begin_game(game);
        if (is_copy_) {
            drop_copy(game);
        } else if (!is_full_) {
            keep(game, view(output.bytes).substr(begin, game.bytes_end - begin));
        } else if (game.counts.kept > 0 && owes_note_) {
            owes_note_ = false;
            messages_.push_back(program_note(fmt::format(fmt::runtime(work_.note_if_more), last_document_)));
        }
        begin = game.bytes_end;
        if (game.ends_document && request_.split != Request::Split::none) end_output();
        if (game.ends_document && work_.is_full()) is_full_ = true;
    }
    flush();
    sink_.show_progress(counts_);
    const bool is_done = request_.split == Request::Split::none && is_full_ && !owes_note_;
    const bool game_goes_on = !output.ends_task && !output.games.empty() && !output.games.back().ends_document;
    return !sink_.has_stopped && (!is_done || game_goes_on);
}

Counts Collector::finish(const std::string& no_input) {
    const bool is_explained = counts_.errors > 0 && (counts_.left_out == 0 || counts_.searched > 0);
    if (request_.needs_game() && counts_.kept == 0 && !is_explained) {
        sink_.report(no_game_message(no_input));
        ++counts_.errors;
    }
    end_output();
    if (players_.size() > 1 && !request_.options.quiet) sink_.report(several_players_message());
    if (request_.relies_on_evaluations && counts_.searched > 0 && counts_.evaluated == 0) warn_of_no_evaluation();
    return counts_;
}

bool Collector::has_enough_games() const {
    return request_.needs_game() && request_.options.limit &&
           counts_.kept - counts_.passed_over >= *request_.options.limit;
}

Message Collector::several_players_message() const {
    std::string names;
    for (const auto& [folded, name] : players_) names.append(names.empty() ? "" : ", ").append(quote(name));
    return program_note(
        fmt::format("--player matches several names, {}{}; --whole-name takes only the one that is given",
                    players_.size() == kMostPlayers ? "among them " : "", names));
}

void Collector::warn_of_no_evaluation() {
    ++counts_.warnings;
    if (request_.options.quiet) return;
    sink_.report({"sgftally",
                  {code::kNoEvaluation,
                   {},
                   "the rows are ordered or selected by evaluations, and no game has any; --evaluate or sgftally "
                   "analyze adds them"}});
}

void Collector::begin_game(GameOutput& game) {
    if (request_.split == Request::Split::by_game) end_output();
    name_ = request_.split == Request::Split::by_game ? game.name : game.file;
    // Findings about the document of the last game that is wanted still count.
    if (work_.is_full() && (game.number || game.file != last_document_)) is_full_ = true;
    is_copy_ = false;
    for (std::size_t i = 0; i < game.keys.size() && !is_copy_ && game.counts.left_out == 0; ++i)
        is_copy_ = !seen_[i].insert(game.keys[i]);
    // A game without a hit does not make a later one a copy. Still, equal games count as searched only once.
    for (std::size_t i = 0; i < game.keys.size() && work_.counts_searched; ++i) {
        if (searched_[i].insert(game.keys[i])) continue;
        if (game.counts.left_out > 0) game.counts.searched = 0;
        break;
    }
}

void Collector::drop_copy(GameOutput& game) {
    // Skipped text is still reported, because it may hold other games.
    std::erase_if(game.messages, [](const Message& message) { return message.finding.code != code::kStrayText; });
    const Counts dropped{.games = game.counts.games,
                         .left_out = game.counts.kept,
                         .warnings = game.messages.size(),
                         .input_bytes = game.counts.input_bytes};
    std::ranges::move(game.messages, std::back_inserter(messages_));
    counts_ += dropped;
    output_counts_ += dropped;
}

void Collector::keep(GameOutput& game, std::string_view bytes) {
    last_document_ = game.file;
    if (!game.player.empty() && players_.size() < kMostPlayers) players_.emplace(fold_case(game.player), game.player);
    counts_ += game.counts;
    output_counts_ += game.counts;
    const bool needs_output = game.opens_output || !bytes.empty() || !game.actions.empty();
    if (needs_output && !is_open_) {
        is_open_ = true;
        sink_.begin(name_);
        if (work_.on_begin) work_.on_begin();
    }
    // The bytes of games that follow one another are joined into one write.
    if (!bytes_.empty() && bytes_.end() != bytes.begin()) flush();
    bytes_ = {bytes_.empty() ? bytes.begin() : bytes_.begin(), bytes.end()};
    std::ranges::move(game.messages, std::back_inserter(messages_));
    try {
        for (const std::function<void()>& action : game.actions) action();
    } catch (const Error& error) {
        messages_.push_back({game.file, error.finding(), game.number});
        ++counts_.errors;
    }
}

void Collector::flush() {
    if (!bytes_.empty()) {
        if (work_.on_bytes) {
            work_.on_bytes(bytes_);
        } else {
            sink_.write(bytes_);
        }
    }
    bytes_ = {};
    for (const Message& message : messages_) sink_.report(message);
    messages_.clear();
}

void Collector::end_output() {
    flush();
    try {
        if (is_open_ && work_.on_end) work_.on_end(output_counts_);
    } catch (const Error& error) {
        sink_.report({request_.split == Request::Split::none ? "sgftally" : last_document_, error.finding()});
        ++counts_.errors;
    }
    if (is_open_) sink_.end();
    output_counts_ = {};
    is_open_ = false;
    is_full_ = false;
}

Message Collector::no_game_message(const std::string& no_input) const {
    if (last_document_.empty()) return {no_input, {code::kNoRecords, {}, "the list names no file"}};
    const Sentence none = say("selection-keeps-none", "the selection keeps no game of the {} that were read",
                              with_commas(counts_.left_out));
    if (counts_.left_out > 0) return {"sgftally", {code::kBadSelection, {}, none}};  // no one file is at fault
    const std::string text =
        fmt::format("--game is {}, and no file has more than {}", request_.options.read.only_game.value_or(1),
                    counted(counts_.most_games_in_file, "game"));
    return {last_document_, {code::kBadSelection, {}, text}};
}

}  // namespace sgftally
