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
    /// A further round, for someone who is waiting: it takes the moves that seem to lose most through all the stages of
    /// search at once. Later rounds find that work done, and no final figure changes.
    std::vector<std::size_t> look_ahead(std::size_t moves);
    /// Whether each row of this round has only one question.
    [[nodiscard]] bool is_glancing() const { return rounds_ <= kGlances; }

    /// What the row needs next in this round, if anything.
    std::optional<Situation> question(std::size_t row);
    void answer(std::size_t row, Impression impression);

    /// One for each row, on the real board, once the review is finished.
    [[nodiscard]] std::vector<Judgement> judgements() const;
    /// The best that is known so far. A row that has had no glance yet has no `best_line`.
    [[nodiscard]] std::vector<Judgement> judgements_so_far() const;
    /// Whether the row has had the last stage of search.
    [[nodiscard]] bool is_searched_through(std::size_t row) const;

private:
    /// The first is at every row, and the second at those where one side is far ahead.
    static constexpr int kGlances = 2;

    struct Row {
        Impression impression{};
        std::vector<Judgement> found{Judgement{}};  ///< by the glance, and then by each stage of search
        std::size_t stage = 0;                      ///< the one of those that counts
        std::size_t wanted_stage = 0;
        bool wants_glance = false;
        double first_winrate = 0;  ///< before any extra komi
        std::unique_ptr<Search> search{};
    };

    std::vector<std::size_t> ask_all(std::size_t stage);
    std::vector<std::size_t> ask_where_lopsided();
    std::vector<std::size_t> ask_where_figures_change();
    [[nodiscard]] double lead_at(std::size_t row) const { return rows_[row].found[rows_[row].stage].lead; }
    [[nodiscard]] double loss_by(std::size_t row) const;
    [[nodiscard]] std::vector<Judgement> finished(std::vector<Judgement> all) const;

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
