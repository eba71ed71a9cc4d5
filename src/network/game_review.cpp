#include "network/game_review.hpp"

#include "network/built_in.hpp"
#include "text/stop.hpp"

#include <cmath>

namespace sgftally::network {
namespace {

/// The positions on both sides of a move get so many visits if the lead changes by so much.
struct Stage {
    double change;
    std::uint64_t visits;
};

constexpr std::array kStages{Stage{1, 6}, Stage{2, 16}, Stage{2.7, 32}};
/// A search may move a jump to the move before, which is then searched in its turn.
constexpr int kMostRounds = 6;

class Reviewer {
public:
    Reviewer(const TurnedGame& game, const ReviewOptions& options)
        : game_(game),
          options_(options),
          situations_(game.situations),
          impressions_(situations_.size()),
          judgements_(situations_.size()),
          searches_(situations_.size()) {
        for (std::size_t row = 0; row < game.next_moves.size(); ++row)
            played_.push_back({game.next_moves[row], &impressions_[row + 1]});
    }

    std::vector<Judgement> review() {
        glance(all_rows());
        const std::vector<Judgement> first_sight = judgements_;
        if (options_.visits != 1) glance(even_out_lopsided_rows());
        if (options_.visits) {
            if (*options_.visits > 1) search(all_rows(), *options_.visits);
        } else {
            for (int round = 0; round < kMostRounds && search_where_figures_change();) ++round;
        }
        for (std::size_t row = 0; row < situations_.size(); ++row) {
            if (situations_[row].extra_komi != 0) judgements_[row].winrate = first_sight[row].winrate;
        }
        carry_back();
        for (Judgement& judgement : judgements_) {
            for (Point& point : judgement.best_line) point = game_.real(point);
        }
        return std::move(judgements_);
    }

private:
    [[nodiscard]] std::vector<std::size_t> all_rows() const {
        std::vector<std::size_t> rows(situations_.size());
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = row;
        return rows;
    }

    /// Shares the rows out among the threads, so many at a time.
    void in_batches(std::span<const std::size_t> rows, std::size_t batch,
                    const std::function<void(std::span<const std::size_t>, Evaluator&)>& job) const {
        options_.on_progress(rows.size(), 0);
        options_.for_each((rows.size() + batch - 1) / batch, [&](std::size_t number) {
            stop_if_asked();
            const std::span<const std::size_t> own =
                rows.subspan(number * batch, std::min(batch, rows.size() - (number * batch)));
            Evaluator evaluator(built_in_weights());
            job(own, evaluator);
            options_.on_progress(0, own.size());
        });
    }

    void glance(std::span<const std::size_t> rows) {
        constexpr std::size_t kRowsInJob = 16;  // enough that an evaluator's memory is worth setting up
        in_batches(rows, kRowsInJob, [&](std::span<const std::size_t> own, Evaluator& evaluator) {
            std::vector<Situation> situations;
            for (const std::size_t row : own) situations.push_back(situations_[row]);
            std::vector<Impression> impressions = evaluator.evaluate(situations);
            for (std::size_t i = 0; i < own.size(); ++i) {
                const Impression& first = impressions_[own[i]] = std::move(impressions[i]);
                judgements_[own[i]] = {first.winrate,
                                       first.blended_lead,
                                       situations[i].to_move,
                                       {first.likeliest_move(situations[i].position.size)}};
            }
        });
    }

    /// Gives extra komi where one side is far ahead, and returns those rows.
    std::vector<std::size_t> even_out_lopsided_rows() {
        constexpr std::size_t kRowsEachWay = 4;  // the komi follows the mean of these, so that it does not jump
        std::vector<std::size_t> rows;
        for (std::size_t row = 0; row < situations_.size(); ++row) {
            const std::size_t first = row - std::min(row, kRowsEachWay);
            const std::size_t end = std::min(row + kRowsEachWay + 1, situations_.size());
            double lead = 0;
            for (std::size_t near = first; near < end; ++near)
                lead += judgements_[near].lead / static_cast<double>(end - first);
            if (situations_[row].even_out(lead)) rows.push_back(row);
        }
        return rows;
    }

    void search(std::span<const std::size_t> rows, std::uint64_t visits) {
        in_batches(rows, Evaluator::kBatch, [&](std::span<const std::size_t> own, Evaluator& evaluator) {
            std::vector<Search*> searches;
            for (const std::size_t row : own) {
                if (!searches_[row])
                    searches_[row] =
                        std::make_unique<Search>(situations_[row], impressions_[row], std::span(played_).subspan(row));
                searches.push_back(searches_[row].get());
            }
            Search::run(searches, visits, evaluator);
            for (const std::size_t row : own) {
                judgements_[row] = searches_[row]->judgement();
                if (options_.visits) searches_[row].reset();
            }
        });
    }

    /// Takes each position one stage further if the figures round it call for that. Returns false if none did.
    bool search_where_figures_change() {
        std::array<std::vector<std::size_t>, kStages.size()> due;
        for (std::size_t row = 0; row < situations_.size(); ++row) {
            const std::uint64_t visits = searches_[row] ? searches_[row]->visits() : 1;
            const auto* const stage =
                std::ranges::upper_bound(kStages.data(), kStages.data() + kStages.size(), visits, {}, &Stage::visits);
            const auto index = static_cast<std::size_t>(stage - kStages.data());
            if (index < kStages.size() && std::max(change_by(row), change_by(row + 1)) >= stage->change)
                due[index].push_back(row);
        }
        for (std::size_t stage = 0; stage < kStages.size(); ++stage) search(due[stage], kStages[stage].visits);
        return !std::ranges::all_of(due, [](const auto& rows) { return rows.empty(); });
    }

    /// How far the lead has moved with this row's move, either way.
    [[nodiscard]] double change_by(std::size_t row) const {
        if (row == 0 || row >= judgements_.size() || !played_[row - 1].move.exists()) return 0;
        return std::abs(judgements_[row].lead - judgements_[row - 1].lead);
    }

    /// The engine's own choice loses nothing. The figures after it are the better informed, so they hold before it too.
    void carry_back() {
        for (std::size_t row = played_.size(); row-- > 0;) {
            if (!played_[row].move.exists() || judgements_[row].best_line.front() != played_[row].move.point) continue;
            judgements_[row].winrate = judgements_[row + 1].winrate;
            judgements_[row].lead = judgements_[row + 1].lead;
        }
    }

    const TurnedGame& game_;
    const ReviewOptions& options_;
    // By row, and on the turned board.
    std::vector<Situation> situations_;
    std::vector<Played> played_;  ///< the move that follows the row
    std::vector<Impression> impressions_;
    std::vector<Judgement> judgements_;
    std::vector<std::unique_ptr<Search>> searches_;
};

}  // namespace

std::vector<Judgement> review_game(const TurnedGame& game, const ReviewOptions& options) {
    return Reviewer(game, options).review();
}

}  // namespace sgftally::network
