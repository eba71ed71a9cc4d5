#include "go/avx512_kernel.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <utility>

// An attribute, not a flag for the file: inline functions that other files share must stay runnable on any CPU.
#define SGFTALLY_AVX512 __attribute__((target("avx512f,avx512vpopcntdq")))

namespace sgftally {
namespace {

/// Three rows to a lane, each followed by two bits that stay clear. The last lane is empty.
using Bits = std::uint64_t __attribute__((vector_size(64)));

constexpr int kLines = 19;
constexpr int kRowsPerLane = 3;
constexpr int kRowBits = 21;

constexpr int lane_of(int row) { return row / kRowsPerLane; }
constexpr int shift_of(int row) { return row % kRowsPerLane * kRowBits; }

SGFTALLY_AVX512 inline bool meet(Bits a, Bits b) { return _mm512_test_epi64_mask(__m512i(a), __m512i(b)) != 0; }

SGFTALLY_AVX512 inline Bits lane_counts(Bits bits) { return Bits(_mm512_popcnt_epi64(__m512i(bits))); }

SGFTALLY_AVX512 inline std::uint64_t sum(Bits lanes) {
    lanes += __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7, 0, 1, 2, 3);
    lanes += __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1, 6, 7, 4, 5);
    lanes += __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2, 5, 4, 7, 6);
    return lanes[0];
}

/// The result may hold points off the board.
SGFTALLY_AVX512 inline Bits around(Bits bits) {
    const Bits from_above = __builtin_shufflevector(bits, bits, 7, 0, 1, 2, 3, 4, 5, 6) >> 2 * kRowBits;
    const Bits from_below = __builtin_shufflevector(bits, bits, 1, 2, 3, 4, 5, 6, 7, 0) << 2 * kRowBits;
    return bits << 1 | bits >> 1 | bits << kRowBits | bits >> kRowBits | from_above | from_below;
}

SGFTALLY_AVX512 inline Bits bit_at(Point point) {
    static constexpr auto kRowStart = [] {
        std::array<std::array<std::uint64_t, 8>, kLines> rows{};
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row][row / kRowsPerLane] = std::uint64_t{1} << shift_of(static_cast<int>(row));
        }
        return rows;
    }();
    return Bits(_mm512_loadu_si512(kRowStart[point.row].data())) << point.col;
}

SGFTALLY_AVX512 inline Bits chains_of(Bits seeds, Bits stones) {
    for (;;) {
        const Bits grown = around(seeds) & stones & ~seeds;
        if (!meet(grown, grown)) return seeds;
        seeds |= grown;
    }
}

/// The chains of `seeds` that have no liberty. `alive` holds the stones that are known to have one.
/// Other chains without a liberty stay: setup may have left them, and only a move next to them takes them.
SGFTALLY_AVX512 inline Bits dead_chains(Bits seeds, Bits stones, Bits alive) {
    while (meet(seeds, ~alive)) {
        const Bits grown = around(alive) & stones & ~alive;
        if (!meet(grown, grown)) return chains_of(seeds & ~alive, stones);
        alive |= grown;
    }
    return Bits{};
}

/// The stones of one colour, and every point next to them.
struct Side {
    Bits stones;
    Bits reach;

    SGFTALLY_AVX512 void assign(Bits bits) {
        stones = bits;
        reach = around(bits);
    }
};

class Bitboard {
public:
    SGFTALLY_AVX512 explicit Bitboard(const Position& position) {
        Bits black{};
        Bits white{};
        for (int row = 0; row < position.size.height; ++row) {
            const Bits start = bit_at(Point::at(row, 0));
            black |= start * position.stones[Color::black].row(row);
            white |= start * position.stones[Color::white].row(row);
            board_ |= (start << position.size.width) - start;
        }
        own_.assign(black);
        other_.assign(white);
    }

    SGFTALLY_AVX512 void store(Position& position) const {
        constexpr std::uint64_t kRow = (1U << kLines) - 1;
        const Bits own = own_.stones;
        const Bits other = other_.stones;
        for (int row = 0; row < position.size.height; ++row) {
            position.stones[mover_].row(row) = own[lane_of(row)] >> shift_of(row) & kRow;
            position.stones[opponent(mover_)].row(row) = other[lane_of(row)] >> shift_of(row) & kRow;
        }
    }

    /// Plays `step.move`, and fills in the rest of the step. Of `position` it keeps all but the stones up to date.
    SGFTALLY_AVX512 void play(Step& step, Position& position) {
        if (step.move.color != mover_) [[likely]] {
            std::swap(own_, other_);
            mover_ = step.move.color;
        }
        const Point ko_stone = std::exchange(position.ko_stone, kPass);
        if (step.move.places_stone()) [[likely]]
            put_stone(step, position, ko_stone);

        const Bits vacant = empty();
        const std::uint64_t both = sum(lane_counts(own_.reach & vacant) | lane_counts(other_.reach & vacant) << 16);
        step.liberties[mover_] = static_cast<std::uint16_t>(both);
        step.liberties[opponent(mover_)] = static_cast<std::uint16_t>(both >> 16U);
    }

private:
    [[nodiscard]] SGFTALLY_AVX512 Bits empty() const { return board_ & ~(own_.stones | other_.stones); }

    SGFTALLY_AVX512 void put_stone(Step& step, Position& position, Point ko_stone) {
        const Bits stone = bit_at(step.move.point);
        const Bits near = around(stone);
        if (!meet(stone, empty())) [[unlikely]] {
            step.faults |= Step::occupied;
            other_.assign(other_.stones & ~stone);
        }
        own_.stones |= stone;
        own_.reach |= near;

        // One step of the flood is taken unasked: it is cheaper than the mispredicted branches that it saves.
        const Bits breathing = around(empty());
        const Bits alive = other_.stones & (breathing | around(other_.stones & breathing));
        const Bits enemies = near & other_.stones;
        if (!meet((enemies & ~alive) | (stone & ~breathing), board_)) [[likely]]
            return;

        const Bits taken = dead_chains(enemies, other_.stones, alive);
        if (meet(taken, taken)) {
            other_.assign(other_.stones & ~taken);
            step.captured = static_cast<std::uint16_t>(sum(lane_counts(taken)));
            position.prisoners[mover_] += step.captured;
            if (step.captured != 1) return;
            if (ko_stone != kPass && meet(taken, bit_at(ko_stone))) step.faults |= Step::ko;
            position.ko_stone = step.move.point;
        } else if (const Bits lost = dead_chains(stone, own_.stones, own_.stones & breathing); meet(lost, lost)) {
            own_.assign(own_.stones & ~lost);
            step.faults |= Step::suicide;
            step.lost = static_cast<std::uint16_t>(sum(lane_counts(lost)));
            position.prisoners[opponent(mover_)] += step.lost;
        }
    }

    Bits board_{};
    Side own_{};
    Side other_{};
    Color mover_ = Color::black;
};

SGFTALLY_AVX512 __attribute__((flatten)) Step* play_on_bitboard(Position& position, Run run, Step* steps) {
    Bitboard board(position);
    std::uint32_t index = run.first_node;
    for (const Node& node : run.nodes) {
        if (node.move.exists()) [[likely]] {
            *steps = {.node = index, .move = node.move};
            board.play(*steps++, position);
        }
        ++index;
    }
    board.store(position);
    return steps;
}

}  // namespace

std::optional<Kernel> avx512_kernel() {
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512vpopcntdq")) return std::nullopt;
    return Kernel{"avx512", kLines, play_on_bitboard};
}

}  // namespace sgftally

#else

std::optional<sgftally::Kernel> sgftally::avx512_kernel() { return std::nullopt; }

#endif
