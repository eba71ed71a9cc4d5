#pragma once

#include "go/kernel.hpp"

#include <algorithm>

namespace sgftally {

/// The portable kernel's board. It keeps chains and both totals up to date in place, so that a move costs
/// what its neighbours cost. It plays on the `Position` that it is given.
///
/// A chain counts a liberty once for each stone that touches it. That count is zero just when the chain has no
/// liberty, and with the sum and the sum of squares of those points it also tells whether they are all one point.
template <bool WithCensus>
class ChainBoard {
public:
    // The arrays are large, and `load` fills the part that this board uses.
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init)
    explicit ChainBoard(Position& position)
        : position_(position), stride_(static_cast<Index>(position.size.width) + 1) {
        load();
    }

    /// Plays `step.move`, and fills in the rest of the step.
    void play(Step& step) {
        const Point ko_stone = position_.ko_stone;
        if (step.move.places_stone()) put_stone(step, ko_stone);
        position_.ko_stone = step.captured == 1 ? step.move.point : kPass;
        for (const Color color : kColors) step.liberties[color] = static_cast<std::uint16_t>(totals_[color]);
    }

    [[nodiscard]] Census census(Move last) {
        Census result = counts_;
        result.prisoners = position_.prisoners;
        if (!last.places_stone() || color_[index(last.point)] == kEmpty) return result;

        const Index first = index(last.point);
        const std::uint32_t stamp = ++stamp_;
        int liberties = 0;
        Index stone = first;
        do {
            for (const Index near : neighbours(stone)) {
                liberties += static_cast<int>(color_[near] == kEmpty) & static_cast<int>(seen_[near] != stamp);
                seen_[near] = stamp;
            }
            stone = next_[stone];
        } while (stone != first);
        add(result.chain_liberties, liberties);
        result.chain_stones = chain_[head_[first]].stones;
        return result;
    }

private:
    using Index = std::size_t;

    static constexpr Index kCells = (kMaxLines + 1) * (kMaxLines + 2) + 1;
    static constexpr Color kEmpty = Color::none;
    static constexpr auto kEdge = static_cast<Color>(3);
    /// The head of every point without a stone, so that its "chain" can be updated without a branch.
    static constexpr Index kNoChain = 0;

    struct Chain {
        std::uint16_t stones;
        std::uint16_t touches;
    };
    struct Moments {
        std::int64_t sum;
        std::int64_t squares;
    };

    static void add(std::uint16_t& count, int change) { count = static_cast<std::uint16_t>(count + change); }

    [[nodiscard]] Index index(Point point) const { return (point.row + Index{1}) * stride_ + point.col + 1; }
    [[nodiscard]] Point point(Index at) const {
        return Point::at(static_cast<int>(at / stride_) - 1, static_cast<int>(at % stride_) - 1);
    }
    [[nodiscard]] std::array<Index, 4> neighbours(Index at) const {
        return {at - stride_, at - 1, at + 1, at + stride_};
    }

    void load() {
        const Size size = position_.size;
        const Index cells = index(size.last_point()) + stride_ + 1;
        std::fill_n(color_.begin(), cells, kEdge);
        std::fill_n(head_.begin(), cells, kNoChain);
        for (const Color color : kColors) std::fill_n(beside_[color].begin(), cells, 0);
        for (int row = 0; row < size.height; ++row) std::fill_n(&color_[index(Point::at(row, 0))], size.width, kEmpty);
        if constexpr (WithCensus) std::fill_n(seen_.begin(), cells, 0);
        chain_[kNoChain] = {};
        totals_ = {};
        counts_ = {};
        for (const Color color : kColors) {
            for (int row = 0; row < size.height; ++row) {
                PointSet::for_each_in_row(row, position_.stones[color].row(row),
                                          [&](Point stone) { place(index(stone), color); });
            }
        }
    }

    void put_stone(Step& step, Point ko_stone) {
        const auto [where, color] = step.move;
        const Index at = index(where);
        if (color_[at] != kEmpty) step.faults |= Step::occupied;
        if (color_[at] == opponent(color)) [[unlikely]] {
            position_.set_up(where, where, Color::none);
            load();  // a chain may have fallen apart
        }
        position_.stones[color].insert(where);
        if (color_[at] == kEmpty) place(at, color);

        for (const Index near : neighbours(at)) {
            if (chain_[head_[near]].touches == 0 && color_[near] == opponent(color)) add(step.captured, remove(near));
        }
        if (step.captured == 1 && ko_stone != kPass && color_[index(ko_stone)] == kEmpty) step.faults |= Step::ko;
        if (chain_[head_[at]].touches == 0) [[unlikely]] {
            step.faults |= Step::suicide;
            add(step.lost, remove(at));
        }
    }

    /// Puts a stone on an empty point, and captures nothing.
    void place(Index at, Color color) {
        count_liberty(at, -1);
        color_[at] = color;
        head_[at] = next_[at] = static_cast<std::uint16_t>(at);
        chain_[at] = {1, 0};
        if constexpr (WithCensus) {
            moments_[at] = {};
            add(counts_.stones[color], 1);
            add(counts_.chains[color], 1);
        }
        unsigned friends = 0;
        unsigned direction = 1;
        const std::array<Index, 4> around = neighbours(at);
        for (const Index near : around) {
            const Color there = color_[near];
            const int empty = static_cast<int>(there == kEmpty);
            count_neighbour(near, color, empty & static_cast<int>(beside_[color][near]++ == 0));
            touch(at, near, empty);
            touch_from(near, at, -1);
            friends |= there == color ? direction : 0;
            direction *= 2;
        }
        for (; friends != 0; friends &= friends - 1) {
            merge(head_[at], head_[around[static_cast<Index>(std::countr_zero(friends))]]);
        }
    }

    void merge(Index small, Index large) {
        if (small == large) return;
        if (chain_[small].stones > chain_[large].stones) std::swap(small, large);
        count_atari(small, -1);
        count_atari(large, -1);
        for (Index stone = small; head_[stone] == small; stone = next_[stone]) {
            head_[stone] = static_cast<std::uint16_t>(large);
        }
        std::swap(next_[small], next_[large]);
        add(chain_[large].stones, chain_[small].stones);
        add(chain_[large].touches, chain_[small].touches);
        if constexpr (WithCensus) {
            moments_[large].sum += moments_[small].sum;
            moments_[large].squares += moments_[small].squares;
            add(counts_.chains[color_[large]], -1);
        }
        count_atari(large, 1);
    }

    /// Takes a chain without liberties prisoner, and returns its size.
    int remove(Index first) {
        const Color color = color_[first];
        const std::uint16_t stones = chain_[head_[first]].stones;
        for (Index stone = first; head_[stone] != kNoChain; stone = next_[stone]) head_[stone] = kNoChain;
        for (Index stone = first; color_[stone] != kEmpty; stone = next_[stone]) {
            position_.stones[color].erase(point(stone));
            color_[stone] = kEmpty;
            count_liberty(stone, 1);
            for (const Index near : neighbours(stone)) {
                const int last = static_cast<int>(--beside_[color][near] == 0);
                count_neighbour(near, color, -(last & static_cast<int>(color_[near] == kEmpty)));
                touch_from(near, stone, 1);
            }
        }
        position_.prisoners[opponent(color)] += stones;
        if constexpr (WithCensus) {
            add(counts_.stones[color], -stones);
            add(counts_.chains[color], -1);
        }
        return stones;
    }

    /// A point has become empty (1) or is being filled (-1).
    void count_liberty(Index at, int change) {
        const int black = static_cast<int>(beside_[Color::black][at] != 0);
        const int white = static_cast<int>(beside_[Color::white][at] != 0);
        totals_[Color::black] += change * black;
        totals_[Color::white] += change * white;
        if constexpr (WithCensus) add(counts_.mutual_liberties, change * (black & white));
    }

    /// An empty point has gained its first neighbour of a colour (1), or lost its last (-1).
    void count_neighbour(Index at, Color color, int change) {
        totals_[color] += change;
        if constexpr (WithCensus) add(counts_.mutual_liberties, beside_[opponent(color)][at] != 0 ? change : 0);
    }

    /// The stone on `at`, if there is one, has gained a liberty (1) or lost one (-1).
    void touch_from(Index at, Index liberty, int change) {
        if (!WithCensus || head_[at] != kNoChain) touch(head_[at], liberty, change);
    }

    void touch(Index head, Index liberty, int change) {
        if constexpr (WithCensus) {
            count_atari(head, -1);
            const auto at = static_cast<std::int64_t>(liberty);
            moments_[head].sum += change * at;
            moments_[head].squares += change * at * at;
        }
        add(chain_[head].touches, change);
        count_atari(head, 1);
    }

    void count_atari(Index head, int change) {
        if constexpr (WithCensus) {
            const auto [sum, squares] = moments_[head];
            const int one_point = static_cast<int>(chain_[head].touches * squares == sum * sum);
            add(counts_.chains_in_atari[color_[head]], change * one_point * static_cast<int>(sum != 0));
        }
    }

    Position& position_;
    Index stride_;
    PerColor<int> totals_;
    Census counts_;
    std::array<Color, kCells> color_;
    PerColor<std::array<std::uint8_t, kCells>> beside_;  ///< how many neighbours have each colour
    std::array<std::uint16_t, kCells> head_;
    std::array<std::uint16_t, kCells> next_;  ///< a chain's stones form a ring
    std::array<Chain, kCells> chain_;         ///< by head
    std::array<Moments, WithCensus ? kCells : 0> moments_;
    std::array<std::uint32_t, WithCensus ? kCells : 0> seen_;  ///< the stamp of the last census that counted a point
    std::uint32_t stamp_ = 0;
};

}  // namespace sgftally
