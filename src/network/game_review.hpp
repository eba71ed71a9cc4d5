// The network's figures for every position of a game.
#pragma once

#include "network/search.hpp"
#include "network/turned_game.hpp"

#include <functional>
#include <memory>

namespace sgftally::network {

/// Decides which situations a review needs, and leaves their evaluation to the caller, who may use threads or a
/// browser's workers. It goes in rounds. Within a round the rows are independent, so their order changes no figure, and
/// each may be asked and answered on a thread of its own.
class GameReview {
public:
    /// With `visits`, each position gets so many. Without, each gets a glance, and a search only where a move seems to
    /// lose or the figures jump.
    GameReview(TurnedGame game, std::optional<std::uint64_t> visits);
    GameReview(const GameReview&) = delete;
    GameReview& operator=(const GameReview&) = delete;

    /// Gives the rows of the next round, the longest searches first; or none, if the review is finished. No row of the
    /// last round may have a question left.
    std::vector<std::size_t> next_round();
    /// Whether each row of this round has only one question.
    [[nodiscard]] bool is_glancing() const { return rounds_ <= kGlances; }
    /// Those that have begun, including any that had no rows.
    [[nodiscard]] int rounds() const { return rounds_; }

    /// What the row needs next in this round, if anything.
    std::optional<Situation> question(std::size_t row);
    void answer(std::size_t row, Impression impression);

    /// One for each row, on the real board. A row that has had no glance yet has no `best_line`.
    [[nodiscard]] std::vector<Judgement> judgements() const;

private:
    /// The first is at every row, and the second at those where one side is far ahead.
    static constexpr int kGlances = 2;

    struct Row {
        Impression impression{};
        Judgement judgement{};
        double first_winrate = 0;  ///< before any extra komi
        std::unique_ptr<Search> search{};
        std::uint64_t wanted_visits = 0;  ///< in this round; 0 once it has them
    };

    std::vector<std::size_t> ask_all(std::uint64_t visits);
    std::vector<std::size_t> ask_where_lopsided();
    std::vector<std::size_t> ask_where_figures_change();
    [[nodiscard]] double change_by(std::size_t row) const;

    TurnedGame game_;
    std::optional<std::uint64_t> visits_;
    int rounds_ = 0;
    std::vector<Row> rows_;
    std::vector<Played> played_;  ///< by row: the move that follows it
};

struct ReviewOptions {
    std::optional<std::uint64_t> visits{};
    /// Calls the job with each number below the count, on any threads.
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& job)> for_each{};
    /// Is told of the positions that are still to be looked at, and of those that are done. Any thread may call it.
    std::function<void(std::size_t added, std::size_t done)> on_progress{};
};

/// Carries out a whole `GameReview` with the built-in network.
std::vector<Judgement> review_game(TurnedGame game, const ReviewOptions& options);

}  // namespace sgftally::network
