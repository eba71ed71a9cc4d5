// The way from the threads to the sink: their outputs are put in order, and then what depends on the order is done.
#pragma once

#include "run/scanner.hpp"

#include <condition_variable>
#include <mutex>

namespace sgftally {

/// Delivers the outputs of numbered tasks in order, one at a time, on whichever thread finds them due.
/// The oldest task streams; the others wait when the budget of bytes is spent.
class Sequencer {
public:
    /// `deliver` returns whether the run can go on.
    Sequencer(std::size_t budget, std::function<bool(TaskOutput&)> deliver)
        : budget_(budget), deliver_(std::move(deliver)) {}

    /// Takes `output`, and leaves an empty one whose memory has been used before. Returns false once the run has
    /// stopped.
    bool hand_in(std::uint64_t task, TaskOutput& output) {
        std::unique_lock lock(mutex_);
        bytes_ += weight_of(output);
        waiting_.emplace(task, std::exchange(output, {}));
        if (!delivering_) deliver_due(lock);
        changed_.wait(lock, [&] { return stopped_ || bytes_ <= budget_ || (task == due_ && !delivering_); });
        if (!spare_.empty()) {
            output.bytes = std::move(spare_.back());
            spare_.pop_back();
        }
        return !stopped_;
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        stopped_ = true;
        changed_.notify_all();
    }

private:
    static std::size_t weight_of(const TaskOutput& output) {
        return sizeof output + output.bytes.capacity() + output.other_bytes;
    }

    void deliver_due(std::unique_lock<std::mutex>& lock) {
        delivering_ = true;
        while (!stopped_ && !waiting_.empty() && waiting_.begin()->first == due_) {
            TaskOutput output = std::move(waiting_.extract(waiting_.begin()).mapped());
            lock.unlock();
            const bool goes_on = deliver_(output);
            output.games.clear();
            lock.lock();
            stopped_ = stopped_ || !goes_on;
            bytes_ -= weight_of(output);
            if (output.ends_task) ++due_;
            spare_.push_back(std::move(output.bytes));
            changed_.notify_all();
        }
        delivering_ = false;
    }

    std::size_t budget_;
    std::function<bool(TaskOutput&)> deliver_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::multimap<std::uint64_t, TaskOutput> waiting_;
    std::vector<Buffer> spare_;
    std::size_t bytes_ = 0;
    std::uint64_t due_ = 0;
    bool delivering_ = false;
    bool stopped_ = false;
};

/// The keys of the games so far, in 21 to 32 bytes each, where std::unordered_set takes 40 to 56. It is many small
/// tables with open addressing, so that growing one never holds all keys twice.
class KeySet {
public:
    /// Returns whether it is new.
    bool insert(const GameKey& key) {
        if (tables_.empty()) tables_.resize(kTables);
        Table& table = tables_[key[1] % kTables];
        if (4 * (table.used + 1) > 3 * table.slots.size()) grow(table);
        GameKey& slot = slot_for(key, table.slots);
        table.used += slot == kFree ? 1U : 0U;
        return std::exchange(slot, key) == kFree;
    }

private:
    static constexpr std::size_t kTables = 256;
    /// A hash has version bits, and so is never this.
    static constexpr GameKey kFree{};

    struct Table {
        std::vector<GameKey> slots;
        std::size_t used = 0;
    };

    static GameKey& slot_for(const GameKey& key, std::vector<GameKey>& slots) {
        std::size_t at = key[0] % slots.size();
        while (slots[at] != kFree && slots[at] != key) at = (at + 1) % slots.size();
        return slots[at];
    }

    static void grow(Table& table) {
        std::vector<GameKey> larger(table.slots.size() + (table.slots.size() / 2) + 4);
        for (const GameKey& key : table.slots) {
            if (key != kFree) slot_for(key, larger) = key;
        }
        table.slots = std::move(larger);
    }

    std::vector<Table> tables_;
};

/// Takes what the threads have made, in the order of the inputs, and makes the sink's outputs of it. It drops the
/// copies of --unique-by, since only the order says which game is the first.
class Collector {
public:
    Collector(const Request& request, const Work& work, Sink& sink)
        : request_(request),
          work_(work),
          sink_(sink),
          seen_(request.selection.unique_by.size()),
          searched_(seen_.size()),
          owes_note_(!work.note_if_more.empty()) {}

    /// Returns whether it wants more.
    bool take(TaskOutput& output) {
        std::size_t begin = 0;
        for (GameOutput& game : output.games) {
            if (sink_.has_stopped) break;
            if (!game.continues && has_enough_games()) return flush(), false;
            if (!game.continues) begin_game(game);
            if (is_copy_) {
                drop_copy(game);
            } else if (!is_full_) {
                keep(game, view(output.bytes).substr(begin, game.bytes_end - begin));
            } else if (game.counts.kept > 0 && std::exchange(owes_note_, false)) {
                messages_.push_back(
                    {"sgftally",
                     {{"", Severity::note}, {}, fmt::format(fmt::runtime(work_.note_if_more), last_document_)}});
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

    /// `no_input` is the name to report if there was no document at all.
    Counts finish(const std::string& no_input) {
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

private:
    static constexpr std::size_t kMostPlayers = 6;

    /// A table's --limit is on its rows.
    [[nodiscard]] bool has_enough_games() const {
        return request_.needs_game() && request_.options.limit &&
               counts_.kept - counts_.passed_over >= *request_.options.limit;
    }

    [[nodiscard]] Message several_players_message() const {
        std::string names;
        for (const auto& [folded, name] : players_) names.append(names.empty() ? "" : ", ").append(quote(name));
        return {"sgftally",
                {{"", Severity::note},
                 {},
                 fmt::format("--player matches several names, {}{}; --whole-name takes only the one that is given",
                             players_.size() == kMostPlayers ? "among them " : "", names)}};
    }

    void warn_of_no_evaluation() {
        ++counts_.warnings;
        if (request_.options.quiet) return;
        sink_.report(
            {"sgftally",
             {code::kNoEvaluation,
              {},
              "the rows are ordered or selected by evaluations, and no game has any; sgftally analyze adds them"}});
    }

    /// Is also called for what a document gives beside its games.
    void begin_game(GameOutput& game) {
        if (request_.split == Request::Split::by_game) end_output();
        name_ = request_.split == Request::Split::by_game ? game.name : game.file;
        // Findings about the document of the last game that is wanted still count.
        if (work_.is_full() && (game.number || game.file != last_document_)) is_full_ = true;
        is_copy_ = false;
        for (std::size_t i = 0; i < game.keys.size() && !is_copy_ && game.counts.left_out == 0; ++i)
            is_copy_ = !seen_[i].insert(game.keys[i]);
        // A game without a hit keeps no later game out, but its copies have not been searched either.
        for (std::size_t i = 0; i < game.keys.size() && work_.counts_searched; ++i) {
            if (searched_[i].insert(game.keys[i])) continue;
            if (game.counts.left_out > 0) game.counts.searched = 0;
            break;
        }
    }

    void drop_copy(GameOutput& game) {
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

    void keep(GameOutput& game, std::string_view bytes) {
        last_document_ = game.file;
        if (!game.player.empty() && players_.size() < kMostPlayers)
            players_.emplace(fold_case(game.player), game.player);
        counts_ += game.counts;
        output_counts_ += game.counts;
        if ((game.opens_output || !bytes.empty() || !game.actions.empty()) && !std::exchange(is_open_, true)) {
            sink_.begin(name_);
            if (work_.on_begin) work_.on_begin();
        }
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

    void flush() {
        if (!bytes_.empty()) work_.on_bytes ? work_.on_bytes(bytes_) : sink_.write(bytes_);
        bytes_ = {};
        for (const Message& message : messages_) sink_.report(message);
        messages_.clear();
    }

    void end_output() {
        flush();
        try {
            if (is_open_ && work_.on_end) work_.on_end(output_counts_);
        } catch (const Error& error) {
            sink_.report({request_.split == Request::Split::none ? "sgftally" : last_document_, error.finding()});
            ++counts_.errors;
        }
        if (is_open_) sink_.end();
        output_counts_ = {};
        is_open_ = is_full_ = false;
    }

    [[nodiscard]] Message no_game_message(const std::string& no_input) const {
        if (last_document_.empty()) return {no_input, {code::kNoRecords, {}, "the list names no file"}};
        const std::string none =
            fmt::format("the selection keeps no game of the {} that were read", with_commas(counts_.left_out));
        if (counts_.left_out > 0) return {"sgftally", {code::kBadSelection, {}, none}};  // no one file is at fault
        const std::string text =
            fmt::format("--game is {}, and no file has more than {}", request_.options.read.only_game.value_or(1),
                        counted(counts_.most_games_in_file, "game"));
        return {last_document_, {code::kBadSelection, {}, text}};
    }

    const Request& request_;
    const Work& work_;
    Sink& sink_;
    Counts counts_;
    std::string last_document_;
    std::map<std::string, std::string> players_;  ///< the first names that --player has matched, by their folded forms
    std::vector<KeySet> seen_;
    std::vector<KeySet> searched_;
    bool owes_note_;
    bool is_copy_ = false;  ///< the current game is a copy of an earlier one

    // The current output.
    std::string name_;
    Counts output_counts_;
    bool is_open_ = false;
    bool is_full_ = false;

    // These are held back until the task's output ends, so that the bytes of many games are one write.
    std::string_view bytes_;
    std::vector<Message> messages_;
};

}  // namespace sgftally
