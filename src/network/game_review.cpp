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
constexpr int kMostSearchRounds = 6;

/// Answers the questions of these rows, side by side, until they have none left in this round.
void finish_rows(GameReview& review, std::span<const std::size_t> rows) {
    Evaluator evaluator(built_in_weights());
    for (;;) {
        stop_if_asked();
        std::vector<std::size_t> asking;
        std::vector<Situation> questions;
        for (const std::size_t row : rows) {
            const std::optional<Situation> question = review.question(row);
            if (!question) continue;
            asking.push_back(row);
            questions.push_back(*question);
        }
        if (asking.empty()) return;
        std::vector<Impression> impressions = evaluator.evaluate(questions);
        for (std::size_t i = 0; i < asking.size(); ++i) review.answer(asking[i], std::move(impressions[i]));
    }
}

}  // namespace

GameReview::GameReview(TurnedGame game, std::optional<std::uint64_t> visits)
    : game_(std::move(game)), visits_(visits), rows_(game_.situations.size()) {
    for (std::size_t row = 0; row < game_.next_moves.size(); ++row)
        played_.push_back({game_.next_moves[row], &rows_[row + 1].impression});
}

std::vector<std::size_t> GameReview::next_round() {
    if (rounds_ == 0) {
        ++rounds_;
        return ask_all(0);
    }
    if (visits_ == 1) return {};
    if (rounds_ == 1) {
        ++rounds_;
        std::vector<std::size_t> lopsided = ask_where_lopsided();
        if (!lopsided.empty()) return lopsided;
    }
    if (rounds_ == kGlances + (visits_ ? 1 : kMostSearchRounds)) return {};
    ++rounds_;
    return visits_ ? ask_all(1) : ask_where_figures_change();
}

std::vector<std::size_t> GameReview::look_ahead(std::size_t moves) {
    std::vector<std::size_t> losing;
    for (std::size_t row = 1; row < rows_.size(); ++row) {
        if (loss_by(row) >= kStages.back().change) losing.push_back(row);
    }
    std::ranges::stable_sort(losing, std::greater{}, [&](std::size_t row) { return loss_by(row); });
    losing.resize(std::min(losing.size(), moves));
    std::vector<std::size_t> asked;
    for (const std::size_t after : losing) {
        for (const std::size_t row : {after - 1, after}) {
            if (rows_[row].wanted_stage < kStages.size()) asked.push_back(row);
            rows_[row].wanted_stage = kStages.size();
        }
    }
    return asked;
}

std::optional<Situation> GameReview::question(std::size_t row) {
    Row& own = rows_[row];
    if (own.wants_glance) return game_.situations[row];
    while (own.found.size() <= own.wanted_stage) {
        if (!own.search) {
            own.search =
                std::make_unique<Search>(game_.situations[row], own.impression, std::span(played_).subspan(row));
        }
        std::optional<Situation> leaf = own.search->question(visits_.value_or(kStages[own.found.size() - 1].visits));
        if (leaf) return leaf;
        own.found.push_back(own.search->judgement());
    }
    if (visits_) own.search.reset();  // it may be large, and no later round goes on with it
    return std::nullopt;
}

void GameReview::answer(std::size_t row, Impression impression) {
    Row& own = rows_[row];
    if (!own.wants_glance) return own.search->answer(impression);
    const Situation& situation = game_.situations[row];
    own.found.front() = {impression.winrate,
                         impression.blended_lead,
                         situation.to_move,
                         {impression.likeliest_move(situation.position.size)}};
    if (rounds_ == 1) own.first_winrate = impression.winrate;
    own.impression = std::move(impression);
    own.wants_glance = false;
}

std::vector<Judgement> GameReview::judgements() const {
    std::vector<Judgement> all(rows_.size());
    std::ranges::transform(rows_, all.begin(), [](const Row& row) { return row.found[row.stage]; });
    return finished(std::move(all));
}

std::vector<Judgement> GameReview::judgements_so_far() const {
    std::vector<Judgement> all(rows_.size());
    std::ranges::transform(rows_, all.begin(), [](const Row& row) { return row.found.back(); });
    return finished(std::move(all));
}

bool GameReview::is_searched_through(std::size_t row) const { return rows_[row].found.size() > kStages.size(); }

std::vector<Judgement> GameReview::finished(std::vector<Judgement> all) const {
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        if (game_.situations[row].extra_komi != 0) all[row].winrate = rows_[row].first_winrate;
    }
    // The engine's own choice loses nothing. The figures after it are the better informed, so they hold before it too.
    for (std::size_t row = played_.size(); row-- > 0;) {
        const bool are_known = !all[row].best_line.empty() && !all[row + 1].best_line.empty();
        if (!are_known || !played_[row].move.exists() || all[row].best_line.front() != played_[row].move.point)
            continue;
        all[row].winrate = all[row + 1].winrate;
        all[row].lead = all[row + 1].lead;
    }
    for (Judgement& judgement : all) {
        for (Point& point : judgement.best_line) point = game_.real(point);
    }
    return all;
}

std::vector<std::size_t> GameReview::ask_all(std::size_t stage) {
    std::vector<std::size_t> asked;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        rows_[row].wants_glance = stage == 0;
        rows_[row].wanted_stage = stage;
        rows_[row].stage = stage;
        asked.push_back(row);
    }
    return asked;
}

/// Gives extra komi where one side is far ahead, and asks for another glance there.
std::vector<std::size_t> GameReview::ask_where_lopsided() {
    constexpr std::size_t kRowsEachWay = 4;  // the komi follows the mean of these, so that it does not jump
    std::vector<std::size_t> asked;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::size_t first = row - std::min(row, kRowsEachWay);
        const std::size_t end = std::min(row + kRowsEachWay + 1, rows_.size());
        double lead = 0;
        for (std::size_t near = first; near < end; ++near) lead += lead_at(near) / static_cast<double>(end - first);
        if (!game_.situations[row].even_out(lead)) continue;
        rows_[row].wants_glance = true;
        asked.push_back(row);
    }
    return asked;
}

/// Takes each position one stage further if the figures round it call for that.
std::vector<std::size_t> GameReview::ask_where_figures_change() {
    std::vector<std::size_t> asked;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const std::size_t stage = rows_[row].stage;
        const double change = std::max(std::abs(loss_by(row)), std::abs(loss_by(row + 1)));
        if (stage < kStages.size() && change >= kStages[stage].change) asked.push_back(row);
    }
    for (const std::size_t row : asked) {
        Row& own = rows_[row];
        ++own.stage;
        own.wanted_stage = std::max(own.wanted_stage, own.stage);
    }
    std::ranges::stable_sort(asked, std::greater{}, [&](std::size_t row) { return rows_[row].stage; });
    return asked;
}

/// What this row's move has lost for its side. A gain is below 0.
double GameReview::loss_by(std::size_t row) const {
    if (row == 0 || row >= rows_.size() || !played_[row - 1].move.exists()) return 0;
    return sign_for(played_[row - 1].move.color) * (lead_at(row - 1) - lead_at(row));
}

std::vector<Judgement> review_game(TurnedGame game, const ReviewOptions& options) {
    constexpr std::size_t kGlancesInJob = 16;  // enough that an evaluator's memory is worth setting up
    GameReview review(std::move(game), options.visits);
    for (std::vector<std::size_t> rows = review.next_round(); !rows.empty(); rows = review.next_round()) {
        const std::size_t in_job = review.is_glancing() ? kGlancesInJob : Evaluator::kBatch;
        options.on_progress(rows.size(), 0);
        options.for_each((rows.size() + in_job - 1) / in_job, [&](std::size_t job) {
            const auto own = std::span(rows).subspan(job * in_job, std::min(in_job, rows.size() - (job * in_job)));
            finish_rows(review, own);
            options.on_progress(0, own.size());
        });
    }
    return review.judgements();
}

}  // namespace sgftally::network
