#pragma once

#include "patterns/move_order.hpp"
#include "patterns/placements.hpp"
#include "replay/replayer.hpp"

#include <list>

namespace sgftally {

/// The first row of a line in which one placement of a pattern matches.
struct Hit {
    std::uint32_t line = 0;
    std::uint32_t move = 0;
    std::uint32_t placement = 0;
    Step step{};
    Region region{};
    bool is_swapped = false;
    std::uint32_t next_move = 0;  ///< the first later move inside the region; 0 if there is none
    Move next{};                  ///< that move, in the pattern's own colours and orientation

    /// Who made the next move in the game, whatever colour the pattern gives it.
    [[nodiscard]] Color next_mover() const { return is_swapped && next.exists() ? opponent(next.color) : next.color; }
};

/// Looks for a pattern in game after game, with no index. The kernel plays the moves; a placement is tested only when
/// one of its points has just changed in its favour.
class PatternSearch {
public:
    PatternSearch(const Pattern& pattern, const ReplayOptions& options)
        : shapes_(std::make_shared<const std::vector<Placements::Shape>>(Placements::shapes_of(pattern))),
          replayer_({{.variation = options.scope.variation}, options.kernel}) {
        if (!pattern.sequence.empty()) order_.emplace();
    }

    /// By line and by move, and good until the next call. A hit among the moves that lines share is given once.
    std::span<const Hit> find(const Game& game) {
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

private:
    void choose_placements(Size size) {
        const auto known = std::ranges::find(by_size_, size, &Placements::board);
        if (known != by_size_.end()) return by_size_.splice(by_size_.begin(), by_size_, known);
        constexpr std::size_t kMostBytes = std::size_t{64} << 20U;
        std::size_t bytes = 0;
        std::erase_if(by_size_,
                      [&](const Placements& placements) { return (bytes += placements.bytes()) > kMostBytes; });
        by_size_.emplace_front(*shapes_, size);
    }

    /// Most games never play some stone that a corner or a whole board needs, and are spared the replay.
    [[nodiscard]] bool may_occur(const Record& record) const {
        constexpr std::uint32_t kFew = 64;
        const Placements& placements = by_size_.front();
        if (placements.count() > kFew) return true;
        std::array<PointSet, 3> played;  // a pass, and a node without a move, fall where nobody looks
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

    void begin_line(const Record& record, std::uint32_t number) {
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

    [[gnu::flatten]] void follow(const Sequence& rows, const Point* removed) {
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
                for (int left = step.captured + step.lost; left > 0; --left)
                    take_off(*removed++, step.lost > 0 ? color : opponent(color));
                for (const Move change : changed_) test_round(placements, change, rows, step);
                changed_.clear();
                for (std::uint32_t placement = 0; tests_all_ && placement < placements.count(); ++placement)
                    test(placement, rows, step);
                tests_all_ = false;
            }
            if (step.move.places_stone()) test_round(placements, step.move, rows, step);
        }
    }

    void test_round(const Placements& placements, Move change, const Sequence& rows, const Step& step) {
        const std::span<const Placements::Candidate> candidates = placements.affected_by(change.point, change.color);
        if (candidates.empty()) return;
        const std::uint32_t round = Placements::stones_round(change.point, stones_);
        for (const auto& [placement, cares, wants] : candidates) {
            if ((round & cares) == wants) [[unlikely]]
                test(placement, rows, step);
        }
    }

    void note_setup(const Placements::Stones& stones) {
        if (stones == stones_) return;
        for (const Color color : kColors) {
            stones_[color].without(stones[color]).for_each([&](Point point) {
                changed_.push_back({point, Color::none});
            });
            stones[color].without(stones_[color]).for_each([&](Point point) { changed_.push_back({point, color}); });
        }
        stones_ = stones;
    }

    /// Adds a hit if the placement matches now, and has not matched before.
    [[gnu::noinline]] void test(std::uint32_t placement, const Sequence& rows, const Step& step) {
        if (!by_size_.front().matches(placement, stones_) || seen_until_[placement] > first_nodes_[rows.line]) return;
        const Placements& placements = by_size_.front();
        const Point origin = placements.region(placement).top_left;
        if (order_ && !order_->agrees_with(placements.pattern(placement), origin, first_nodes_[rows.line])) return;
        sightings_.push_back({placement, std::exchange(seen_until_[placement], step.node + 1)});
        hits_.push_back({rows.line, rows.first_move + static_cast<std::uint32_t>(&step - rows.steps.data()), placement,
                         step, placements.region(placement), placements.is_swapped(placement)});
    }

    void end_line(const Sequence& sequence) {
        const std::span<Hit> own = std::span(hits_).subspan(first_hit_);
        std::ranges::sort(own, {}, [](const Hit& hit) { return std::pair(hit.move, hit.placement); });
        // A symmetric shape may have its numbers in order in two ways, and is still one hit.
        const auto is_same = [](const Hit& one, const Hit& other) {
            return one.move == other.move && one.region == other.region;
        };
        if (order_) hits_.resize(hits_.size() - std::ranges::unique(own, is_same).size());
        for (Hit& hit : std::span(hits_).subspan(first_hit_)) {
            const Sequence later = sequence.cut_to({hit.move + 1});
            const auto next = std::ranges::find_if(
                later.steps, [&](const Step& step) { return hit.region.contains(step.move.point); });
            if (next == later.steps.end()) continue;
            hit.next_move = later.first_move + static_cast<std::uint32_t>(next - later.steps.begin());
            hit.next = by_size_.front().in_pattern(hit.placement, next->move);
        }
    }

    std::shared_ptr<const std::vector<Placements::Shape>> shapes_;
    Replayer replayer_;
    std::list<Placements> by_size_;  ///< for the latest sizes of board, the current one first
    std::vector<Hit> hits_;

    // The line that is being searched.
    std::optional<std::uint32_t> line_;
    std::size_t first_hit_ = 0;
    Placements::Stones stones_;
    std::optional<MoveOrder> order_;  ///< only for a pattern with numbered moves
    std::vector<Move> changed_;       ///< by setup or capture, and not yet tested; with what stands there now
    bool tests_all_ = false;          ///< the line has just begun, and the pattern can match without any stone

    // The placements that have matched on the way to here.
    struct Sighting {
        std::uint32_t placement;
        std::uint32_t earlier;
    };
    std::vector<std::uint32_t> seen_until_;  ///< by placement: one more than the node at which it matched; or 0
    std::vector<Sighting> sightings_;
    std::vector<std::uint32_t> first_nodes_;  ///< by line: the node at which its board was empty
};

}  // namespace sgftally
