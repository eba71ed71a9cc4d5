#include "patterns/pattern_search.hpp"

namespace sgftally {
namespace {

/// Whose stones a step takes off, if any.
Color loser_of_stones(const Step& step) { return step.lost > 0 ? step.move.color : opponent(step.move.color); }

/// A collection can have thousands of board sizes, so the placements that are kept for them need a limit.
constexpr std::size_t kMostPlacementBytes = std::size_t{64} << 20U;
/// A corner or a whole board has 16 placements at most. With many more, some placement nearly always has its stones.
constexpr std::uint32_t kMostToPrecheck = 64;

}  // namespace

PatternSearch::PatternSearch(const Pattern& pattern, const ReplayOptions& options)
    : shapes_(std::make_shared<const std::vector<Placements::Shape>>(Placements::shapes_of(pattern))),
      replayer_({{.variation = options.scope.variation}, options.kernel}) {
    if (!pattern.sequence.empty()) order_.emplace();
}

std::span<const Hit> PatternSearch::find(const Game& game) {
    hits_.clear();
    choose_placements(game.record.size);
    if (!may_occur(game.record)) return {};
    for (const Sighting& sighting : sightings_) seen_until_[sighting.placement] = 0;
    sightings_.clear();
    seen_until_.resize(std::max<std::size_t>(seen_until_.size(), by_size_.front().count()));
    first_nodes_.assign(game.record.lines.size(), 0);
    line_.reset();
    if (order_) order_->rewind_to(0);
    const auto on_changes = [&](const Sequence& rows, const Position& before, std::span<const Point> removed) {
        if (line_ != rows.line) begin_line(game.record, rows.line);
        note_setup(before.stones);
        follow(rows, removed.data());
    };
    const auto on_line = [&](const Sequence& sequence) {
        if (line_ != sequence.line) begin_line(game.record, sequence.line);
        end_line(sequence);
    };
    replayer_.replay(game, {.on_line = on_line, .on_changes = on_changes});
    return hits_;
}

/// Brings the placements for this size of board to the front, and drops those that were used longest ago.
void PatternSearch::choose_placements(Size size) {
    const auto known = std::ranges::find(by_size_, size, &Placements::board);
    if (known != by_size_.end()) {
        by_size_.splice(by_size_.begin(), by_size_, known);
        return;
    }
    std::size_t bytes = 0;
    auto kept_end = by_size_.begin();
    for (; kept_end != by_size_.end(); ++kept_end) {
        bytes += kept_end->bytes();
        if (bytes > kMostPlacementBytes) break;
    }
    by_size_.erase(kept_end, by_size_.end());
    by_size_.emplace_front(*shapes_, size);
}

/// Most games never play some stone that a corner or a whole board needs, and are spared the replay.
bool PatternSearch::may_occur(const Record& record) const {
    const Placements& placements = by_size_.front();
    if (placements.count() > kMostToPrecheck) return true;
    std::array<PointSet, 3> played;  // by colour; a pass lands on a row that is never read
    for (const Node& node : record.nodes) played[static_cast<std::size_t>(node.move.color)].insert(node.move.point);
    Placements::Stones ever{{played[0], played[1]}};
    for (const Setup& setup : record.setup) {
        if (setup.color != Color::none) ever[setup.color].insert(setup.region);
    }
    for (std::uint32_t placement = 0; placement < placements.count(); ++placement) {
        if (placements.could_match(placement, ever)) return true;
    }
    return false;
}

void PatternSearch::begin_line(const Record& record, std::uint32_t number) {
    const Line& line = record.lines[number];
    if (line_) {
        first_nodes_[number] = line.from_empty_board ? line.begin : first_nodes_[line.parent];
        // Lines come depth first, so the nodes that are not on the way here are just those past the fork.
        while (!line.from_empty_board && !sightings_.empty() &&
               seen_until_[sightings_.back().placement] > line.fork + 1) {
            seen_until_[sightings_.back().placement] = sightings_.back().earlier;
            sightings_.pop_back();
        }
        if (order_ && !line.from_empty_board) order_->rewind_to(line.fork + 1);
    }
    line_ = number;
    first_hit_ = hits_.size();
    stones_ = {};
    changed_.clear();
    tests_all_ = !by_size_.front().need_stones();
}

/// The hot loop. It makes each step's changes in `stones_`, and tests the placements that they may complete.
[[gnu::flatten]] void PatternSearch::follow(const Sequence& rows, const Point* removed) {
    const Placements& placements = by_size_.front();
    const auto take_off = [&](Point point, Color color) {
        stones_[color].erase(point);
        changed_.push_back({point, Color::none});
    };

    for (const Step& step : rows.steps) {
        const auto [point, color] = step.move;
        if (step.move.places_stone()) stones_[color].insert(point);
        if (order_) [[unlikely]]
            order_->add(step);
        // Setup can only have come before the first step.
        if (&step == rows.steps.data() || (step.captured | step.faults) != 0) [[unlikely]] {
            if ((step.faults & Step::occupied) != 0) take_off(point, opponent(color));
            const Color loser = loser_of_stones(step);
            for (int left = step.captured + step.lost; left > 0; --left) take_off(*removed++, loser);
            for (const Move change : changed_) test_around(placements, change, rows, step);
            changed_.clear();
            for (std::uint32_t placement = 0; tests_all_ && placement < placements.count(); ++placement)
                test(placement, rows, step);
            tests_all_ = false;
        }
        if (step.move.places_stone()) test_around(placements, step.move, rows, step);
    }
}

void PatternSearch::test_around(const Placements& placements, Move change, const Sequence& rows, const Step& step) {
    const std::span<const Placements::Candidate> candidates = placements.affected_by(change.point, change.color);
    if (candidates.empty()) return;
    const std::uint32_t around = Placements::stones_around(change.point, stones_);
    for (const auto& [placement, cares, wants] : candidates) {
        if ((around & cares) == wants) [[unlikely]]
            test(placement, rows, step);
    }
}

void PatternSearch::note_setup(const Placements::Stones& stones) {
    if (stones == stones_) return;
    for (const Color color : kColors) {
        stones_[color].without(stones[color]).for_each([&](Point point) { changed_.push_back({point, Color::none}); });
        stones[color].without(stones_[color]).for_each([&](Point point) { changed_.push_back({point, color}); });
    }
    stones_ = stones;
}

/// Adds a hit if the placement matches now, and has not matched before.
[[gnu::noinline]] void PatternSearch::test(std::uint32_t placement, const Sequence& rows, const Step& step) {
    if (!by_size_.front().matches(placement, stones_) || seen_until_[placement] > first_nodes_[rows.line]) return;
    const Placements& placements = by_size_.front();
    const Point origin = placements.region(placement).top_left;
    if (order_ && !order_->agrees_with(placements.pattern(placement), origin, first_nodes_[rows.line])) return;
    sightings_.push_back({placement, seen_until_[placement]});
    seen_until_[placement] = step.node + 1;
    hits_.push_back({rows.line, rows.first_move + static_cast<std::uint32_t>(&step - rows.steps.data()), placement,
                     step, placements.region(placement), placements.is_swapped(placement)});
}

void PatternSearch::end_line(const Sequence& sequence) {
    const std::span<Hit> own = std::span(hits_).subspan(first_hit_);
    std::ranges::sort(own, {}, [](const Hit& hit) { return std::pair(hit.move, hit.placement); });
    // A symmetric shape may have its numbers in order in two ways, and is still one hit.
    const auto is_same = [](const Hit& one, const Hit& other) {
        return one.move == other.move && one.region == other.region;
    };
    if (order_) hits_.resize(hits_.size() - std::ranges::unique(own, is_same).size());
    for (Hit& hit : std::span(hits_).subspan(first_hit_)) {
        const Sequence later = sequence.cut_to({hit.move + 1});
        const auto next =
            std::ranges::find_if(later.steps, [&](const Step& step) { return hit.region.contains(step.move.point); });
        if (next == later.steps.end()) continue;
        hit.next_move = later.first_move + static_cast<std::uint32_t>(next - later.steps.begin());
        hit.next = by_size_.front().in_pattern(hit.placement, next->move);
    }
}

}  // namespace sgftally
