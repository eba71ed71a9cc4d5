#include "analysis/pattern_search.hpp"

#include <numeric>
#include <utility>

namespace sgftally {

PatternSearch::PatternSearch(const Pattern& pattern, const ReplayOptions& options)
    : shapes_(Ways::shapes_of(pattern)), replayer_({{.variation = options.scope.variation}, options.kernel}) {}

std::span<const Hit> PatternSearch::find(const Game& game) {
    hits_.clear();
    choose_ways(game.record.size);
    if (!may_occur(game.record)) return {};
    for (const Sighting& sighting : sightings_) seen_until_[sighting.way] = 0;
    sightings_.clear();
    seen_until_.resize(std::max<std::size_t>(seen_until_.size(), known_ways_.front().count()));
    first_nodes_.assign(game.record.lines.size(), 0);
    line_.reset();
    const auto on_stretch = [&](const Stretch& stretch) {
        if (line_ != stretch.rows.line) begin_line(game.record, stretch.rows.line);
        follow(stretch);
    };
    const auto on_line = [&](const Trace& trace) {
        if (line_ != trace.line) begin_line(game.record, trace.line);
        end_line(trace);
    };
    replayer_.replay(game, {.on_line = on_line, .on_stretch = on_stretch});
    return hits_;
}

void PatternSearch::choose_ways(Size size) {
    const auto known = std::ranges::find(known_ways_, size, &Ways::board);
    if (known != known_ways_.end()) return known_ways_.splice(known_ways_.begin(), known_ways_, known);
    constexpr std::size_t kMostBytes = std::size_t{64} << 20U;
    std::size_t bytes = 0;
    std::erase_if(known_ways_, [&](const Ways& ways) { return (bytes += ways.bytes()) > kMostBytes; });
    known_ways_.emplace_front(shapes_, size);
}

/// Most games never play some stone that a corner or a whole board needs, and are spared the replay.
bool PatternSearch::may_occur(const Record& record) const {
    constexpr std::uint32_t kFewWays = 64;
    const Ways& ways = known_ways_.front();
    if (ways.count() > kFewWays) return true;
    std::array<PointSet, 3> played;  // a pass, and a node without a move, fall where nobody looks
    for (const Node& node : record.nodes) played[static_cast<std::size_t>(node.move.color)].insert(node.move.point);
    Ways::Stones ever{{played[0], played[1]}};
    for (const Setup& setup : record.setup) {
        if (setup.color != Color::none) ever[setup.color].insert(Region{setup.top_left, setup.bottom_right});
    }
    for (std::uint32_t way = 0; way < ways.count(); ++way) {
        if (ways.could_match(way, ever)) return true;
    }
    return false;
}

void PatternSearch::begin_line(const Record& record, std::uint32_t number) {
    const Line& line = record.lines[number];
    if (line_) {
        first_nodes_[number] = line.from_empty_board ? line.begin : first_nodes_[line.parent];
        // Lines come depth first, so the nodes that are not on the way here are just those past the fork.
        while (!line.from_empty_board && !sightings_.empty() && seen_until_[sightings_.back().way] > line.fork + 1) {
            seen_until_[sightings_.back().way] = sightings_.back().earlier;
            sightings_.pop_back();
        }
    }
    line_ = number;
    first_hit_ = hits_.size();
    stones_ = {};
    woken_.clear();
    if (known_ways_.front().need_stones()) return;
    every_way_.resize(known_ways_.front().count());
    std::iota(every_way_.begin(), every_way_.end(), 0U);
    woken_.emplace_back(every_way_);
}

void PatternSearch::note_setup(const Ways::Stones& stones) {
    if (stones == stones_) return;
    const Ways& ways = known_ways_.front();
    for (const Color color : kColors) {
        stones_[color].without(stones[color]).for_each([&](Point point) {
            woken_.push_back(ways.woken_by(point, Color::none));
        });
        stones[color].without(stones_[color]).for_each([&](Point point) {
            woken_.push_back(ways.woken_by(point, color));
        });
    }
    stones_ = stones;
}

void PatternSearch::follow(const Stretch& stretch) {
    const Ways& ways = known_ways_.front();
    note_setup(stretch.before.stones);
    const auto take_off = [&](Point point, Color color) {
        stones_[color].erase(point);
        woken_.push_back(ways.woken_by(point, Color::none));
    };
    auto take_off_for = [&, removed = stretch.removed.data()](const Step& step) mutable {
        const auto [point, color] = step.move;
        if ((step.faults & Step::occupied) != 0) take_off(point, opponent(color));
        for (int left = step.captured + step.lost; left > 0; --left)
            take_off(*removed++, step.lost > 0 ? color : opponent(color));
    };
    for (const Step& step : stretch.rows.steps) {
        const auto test_all = [&](std::span<const std::uint32_t> numbers) {
            for (const std::uint32_t way : numbers) {
                if (ways.matches(way, stones_)) [[unlikely]]
                    add_hit(way, stretch.rows, step);
            }
        };
        if (step.move.places_stone()) [[likely]] {
            const auto [point, color] = step.move;
            stones_[color].insert(point);
            if ((step.captured | step.faults) != 0) [[unlikely]]
                take_off_for(step);
            test_all(ways.woken_by(point, color));
        }
        if (woken_.empty()) continue;
        std::ranges::for_each(woken_, test_all);
        woken_.clear();
    }
}

/// The way matches. That is a hit unless it has matched before.
void PatternSearch::add_hit(std::uint32_t way, const Trace& rows, const Step& step) {
    if (seen_until_[way] > first_nodes_[rows.line]) return;
    sightings_.push_back({way, std::exchange(seen_until_[way], step.node + 1)});
    const Ways& ways = known_ways_.front();
    hits_.push_back({rows.line, rows.first_move + static_cast<std::uint32_t>(&step - rows.steps.data()), way, step,
                     ways.region(way), ways.is_swapped(way)});
}

void PatternSearch::end_line(const Trace& trace) {
    const std::span<Hit> own = std::span(hits_).subspan(first_hit_);
    std::ranges::sort(own, {}, [](const Hit& hit) { return std::pair(hit.move, hit.way); });
    for (Hit& hit : own) {
        const Trace later = trace.cut_to({hit.move + 1});
        const auto next =
            std::ranges::find_if(later.steps, [&](const Step& step) { return hit.region.contains(step.move.point); });
        if (next == later.steps.end()) continue;
        hit.next_move = later.first_move + static_cast<std::uint32_t>(next - later.steps.begin());
        hit.next = known_ways_.front().in_pattern(hit.way, next->move);
    }
}

}  // namespace sgftally
