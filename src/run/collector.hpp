#pragma once

#include "commands/command.hpp"
#include "run/key_set.hpp"
#include "run/task_output.hpp"

namespace sgftally {

/// Takes what the threads have made, in the order of the inputs, and makes the sink's outputs of it. It drops the
/// copies of --unique-by, since only the order says which game is the first.
class Collector {
public:
    Collector(const Request& request, const Work& work, Sink& sink);

    /// Returns whether it wants more.
    bool take(TaskOutput& output);

    /// `no_input` is the name to report if there was no document at all.
    Counts finish(const std::string& no_input);

private:
    static constexpr std::size_t kMostPlayers = 6;  ///< that a note names, so that it stays short

    /// Never for a table, whose --limit is on its rows.
    [[nodiscard]] bool has_enough_games() const;
    [[nodiscard]] Message several_players_message() const;
    void warn_of_no_evaluation();

    /// It is also called for the findings of a document that are about none of its games.
    void begin_game(GameOutput& game);
    void drop_copy(GameOutput& game);
    void keep(GameOutput& game, std::string_view bytes);
    void flush();
    void end_output();
    [[nodiscard]] Message no_game_message(const std::string& no_input) const;

    const Request& request_;
    const Work& work_;
    Sink& sink_;
    Counts counts_;
    std::string last_document_;
    std::map<std::string, std::string> players_;  ///< the first names that --player has matched, by their folded forms
    std::vector<KeySet> seen_;                    ///< for each --unique-by, the keys of the games that were kept
    std::vector<KeySet> searched_;  ///< the same of those that were searched, under `Work::counts_searched`
    bool owes_note_;                ///< `Work::note_if_more` is yet to be reported
    bool is_copy_ = false;          ///< the current game is a copy of an earlier one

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
