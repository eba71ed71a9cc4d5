#include "read/evaluation.hpp"

#include "go/handicap.hpp"
#include "read/review_comments.hpp"
#include "read/review_properties.hpp"
#include "read/sgf_values.hpp"
#include "read/side_to_move.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

/// Who has moved at a node; without a move there, the opponent of the side that PL names or that moves next.
Color last_mover_at(const Record& record, std::uint32_t node) {
    if (record.nodes[node].move.exists()) return record.nodes[node].move.color;
    if (const Color stated = stated_side(record, node); stated != Color::none) return opponent(stated);
    const bool white_is_next = node + 1 < record.nodes.size() && record.nodes[node + 1].move.color == Color::white;
    return white_is_next ? Color::black : Color::white;
}

}  // namespace

bool is_evaluation_property(std::string_view name) {
    return is_one_of(name, "SBKV SBKS OGSC") || name == kBestPointProperty || name == kEngineProperty;
}

void Evaluation::add_figures(EngineFigure winrate, EngineFigure lead) {
    if (!black_winrate) black_winrate = as_percent(winrate);
    if (!black_lead) black_lead = as_points(lead);
}

void Evaluations::reset(const Record& record, Findings& findings) {
    record_ = &record;
    findings_ = &findings;
    stored_.clear();
    last_moves_.clear();
    adopted_start_.reset();
    handicap_end_.reset();
}

const Evaluations::Stored& Evaluations::stored_in(std::uint32_t node) {
    const auto [entry, is_new] = stored_.try_emplace(node);
    Stored& known = entry->second;
    if (!is_new) return known;
    const Record& record = *record_;
    const auto value_of = [&](std::string_view name, int index = 0) -> std::optional<std::string> {
        for (const Property& property : record.properties_of(node)) {
            if (record.name(property) != name) continue;
            if (index == 0) return unescape_sgf(record.value(property));
            --index;
        }
        return std::nullopt;
    };
    const auto number_of = [&](std::string_view name) { return to_number<double>(trim(value_of(name).value_or(""))); };
    // Ogatak updates only OGSC, and leaves an older SBKS beside it.
    known.add_figures(number_of("SBKV"), number_of("OGSC"));
    known.add_figures({}, number_of("SBKS"));
    if (const auto best = value_of(kBestPointProperty)) known.best_point = parse_move(*best, record.size);
    constexpr int kKatrainAnalysis = 2;  // the index of the value of KT that has it
    if (value_of("KT") &&
        !read_katrain_data(value_of("KT", kKatrainAnalysis).value_or(""), record.size, known, known.best_next)) {
        const Node& at = record.nodes[node];
        findings_->add(code::kBadEvaluation, {at.move.exists() ? std::optional<std::size_t>(at.offset) : std::nullopt},
                       [] {
                           return say("bad-evaluation",
                                      "KaTrain's analysis in KT is damaged, or larger than 4 MiB, so it is not read");
                       });
    }
    for (const std::string_view name : {"LZ", "LZOP"}) {
        const std::optional<Point> best =
            read_lizzie(value_of(name).value_or(""), last_mover_at(record, node), record.size, known);
        if (!known.best_next) known.best_next = best;
    }
    // A comment's best point gives way to one that the node before has in a property.
    if (const std::optional<std::string> comment = value_of("C")) read_review_comment(*comment, record.size, known);
    return known;
}

/// The start is the last node before the first move, or else the root.
const Evaluations::Stored& Evaluations::at_start(std::uint32_t node) {
    static const Stored nothing;
    if (adopted_start_) return *adopted_start_;
    if (record_->nodes[node].move.exists()) return nothing;
    const Stored& own = stored_in(node);
    const bool has_figures = own.black_winrate || own.black_lead;
    return has_figures || !record_->setup_of(node).empty() ? own : stored_in(0);
}

std::optional<std::uint32_t> Evaluations::last_move_up_to(std::uint32_t node) {
    if (record_->nodes[node].move.exists()) return node;
    // Any number of variations may follow a long run of comments, so each node's answer is kept.
    for (auto next = static_cast<std::uint32_t>(last_moves_.size()); next <= node; ++next) {
        const std::optional<std::uint32_t> parent = record_->parent_of(next);
        const std::optional<std::uint32_t> earlier = parent ? last_moves_[*parent] : std::nullopt;
        last_moves_.push_back(record_->nodes[next].move.exists() ? next : earlier);
    }
    return last_moves_[node];
}

bool Evaluations::is_handicap_stone(std::uint32_t node) {
    if (!handicap_end_) {
        const std::optional<std::uint32_t> last = last_handicap_move(*record_);
        handicap_end_ = last ? *last + 1 : 0;
    }
    return node < *handicap_end_;
}

bool Evaluations::has_lead() {
    return std::ranges::any_of(
        of_nodes(record_->properties, 0, record_->lines.front().end), [&](const Property& property) {
            return !is_one_of(record_->name(property), "B W") && stored_in(property.node).black_lead;
        });
}

void Evaluations::adopt(std::span<const Step> rows, std::span<const Analysis> analyses) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        Stored known{};
        known.add_figures(analyses[row].winrate, analyses[row].lead);
        if (row == 0) {
            adopted_start_ = known;
        } else {
            known.best_point = analyses[row - 1].best_line.front();
            stored_[rows[row].node] = known;
        }
    }
}

bool Evaluations::has_any() {
    if (adopted_start_) return true;
    return std::ranges::any_of(record_->properties, [&](const Property& property) {
        if (is_one_of(record_->name(property), "B W")) return false;
        const Stored& stored = stored_in(property.node);
        return stored.black_winrate || stored.black_lead || stored.points_lost || stored.best_point;
    });
}

Evaluation Evaluations::of_row(std::uint32_t node, bool is_start) {
    if (is_start) return {at_start(node).black_winrate, at_start(node).black_lead};
    const Stored& own = stored_in(node);
    Evaluation row = own;
    if (is_handicap_stone(node)) return {row.black_winrate, row.black_lead};
    const std::optional<std::uint32_t> parent = record_->parent_of(node);
    if (!parent && !adopted_start_) return row;
    const std::optional<std::uint32_t> last_move = parent ? last_move_up_to(*parent) : std::nullopt;
    // What setup has changed since the last move is no doing of this one.
    if (last_move && record_->line_of(*last_move) == record_->line_of(node) &&
        !of_nodes(record_->setup, *last_move + 1, node + 1).empty())
        return {row.black_winrate, row.black_lead};
    const Stored& before = last_move ? stored_in(*last_move) : at_start(parent.value_or(0));
    const Color mover = record_->nodes[node].move.color;
    if (row.black_winrate && before.black_winrate)
        row.winrate_lost = as_points(lead_of_black(*before.black_winrate - *row.black_winrate, mover));
    if (row.black_lead && before.black_lead)
        row.points_lost = as_points(lead_of_black(*before.black_lead - *row.black_lead, mover));
    const auto is_ours = [&](const Property& property) { return record_->name(property) == kBestPointProperty; };
    if (before.best_next && std::ranges::none_of(record_->properties_of(node), is_ours))
        row.best_point = before.best_next;
    return row;
}

}  // namespace sgftally
