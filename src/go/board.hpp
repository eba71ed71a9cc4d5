#pragma once

#include "go/position.hpp"

#include <span>

namespace sgftally {

/// What a board can say of itself without looking at its points.
struct Census {
    PerColor<std::uint64_t> prisoners{};
    PerColor<std::uint16_t> stones{};
    PerColor<std::uint16_t> chains{};
    PerColor<std::uint16_t> chains_in_atari{};
    std::uint16_t mutual_liberties = 0;

    bool operator==(const Census&) const = default;
};

/// Stones of one colour that are joined along the lines.
class Chain {
public:
    [[nodiscard]] Color color() const { return color_; }
    [[nodiscard]] std::uint16_t stones() const { return stones_; }
    /// In reading order.
    [[nodiscard]] Point first_stone() const { return first_stone_; }
    [[nodiscard]] bool has_liberty() const { return (touches_ & 0xFFFFU) != 0; }
    [[nodiscard]] bool in_atari() const { return in_atari_; }

private:
    friend class Board;

    /// Each pair of a stone and a liberty beside it adds 1 to the low 16 bits, the liberty's index to the next 16,
    /// and its square to the rest. The three sums tell at once whether all the pairs have the same liberty.
    std::uint64_t touches_ = 0;
    std::uint16_t stones_ = 0;
    Point first_stone_;
    Color color_ = Color::none;
    bool in_atari_ = false;
    std::uint16_t next_unused_ = 0;
};

/// A position that keeps its chains and totals up to date in place, so that a move costs what its neighbours cost.
/// It is a value, and a copy costs in proportion to the board. A `Chain` that it gives is good until it changes.
class Board {
public:
    explicit Board(const Position& position = {}) { load(position); }

    void load(const Position& position);
    [[nodiscard]] Position position() const;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Color at(Point point) const { return cells_[index(point)].color; }
    [[nodiscard]] PerColor<std::uint16_t> totals() const { return totals_; }
    [[nodiscard]] const Census& census() const { return census_; }

    /// Whether the move is a pass, or goes on an empty point and is no suicide and no ko retaken at once.
    [[nodiscard]] bool is_legal(Move move, bool minds_ko = true) const;

    /// Whether the move just played has taken one stone, and stands alone in atari.
    [[nodiscard]] bool has_taken_ko(const Step& step) const {
        return step.captured == 1 && chain_at(step.move.point).stones_ == 1 && chain_at(step.move.point).in_atari_;
    }

    /// Plays `step.move` as it is recorded, legal or not, and fills in the rest of the step.
    /// The stones that it takes off are appended to `removed`, if that is given.
    void play(Step& step, std::vector<Point>* removed = nullptr);
    Step play(Move move);

    /// Plays a move that `undo` can take back, as a search does. Its point must be empty. Until every such move has
    /// been taken back, the board must not be changed in any other way.
    Step try_move(Move move);
    void undo();

    /// The same for boards of one size with the same stones, however they came there, and else nearly always different.
    /// It leaves out the ko and the prisoners.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// An empty point has a chain of no colour and no stones.
    [[nodiscard]] const Chain& chain_at(Point point) const { return chains_[cells_[index(point)].chain]; }

    /// In no order, and mixed with chains of no stones.
    [[nodiscard]] std::span<const Chain> chain_slots() const { return chains_; }

    /// Black's and then White's, each in reading order.
    [[nodiscard]] std::vector<Chain> chains() const;

    [[nodiscard]] PointSet stones_of(const Chain& chain) const;
    [[nodiscard]] PointSet liberties_of(const Chain& chain) const;
    [[nodiscard]] std::uint16_t count_liberties(const Chain& chain) const;

    /// The stones of all the chains that are on or beside any of the points.
    [[nodiscard]] PointSet chains_touching(const PointSet& points) const;

    /// Of a chain in atari.
    [[nodiscard]] Point last_liberty(const Chain& chain) const {
        return cells_[(chain.touches_ >> 16U & 0xFFFFU) / (chain.touches_ & 0xFFFFU)].point;
    }

    /// Fills `found` with liberties of the chain, in no order, and returns how many it has or fit.
    [[nodiscard]] std::size_t find_liberties(const Chain& chain, std::span<Point> found) const;

    template <class Visit>
    void for_each_stone(const Chain& chain, const Visit& visit) const {
        for_each_cell(chain, [&](Index stone) { visit(cells_[stone].point); });
    }

    template <class Visit>
    void for_each_neighbour(Point point, const Visit& visit) const {
        for (const Index near : neighbours(index(point))) {
            if (cells_[near].color != kEdge) visit(cells_[near].point);
        }
    }

    /// Whether all that is kept up to date equals what a fresh look gives. Debug builds assert it.
    [[nodiscard]] bool is_consistent() const;

private:
    using Index = std::size_t;

    static constexpr auto kEdge = static_cast<Color>(3);

    /// Cells without a stone have chain 0, so that "their chain" can be updated without a branch.
    struct Cell {
        std::uint16_t chain = 0;
        std::uint16_t next = 0;  ///< a chain's stones form a ring
        Point point;
        Color color = kEdge;
        std::uint8_t beside = 0;  ///< how many neighbours are black, in the low half, and white
    };

    /// What `undo` needs besides the cells and chains that have been saved since.
    struct Checkpoint {
        std::size_t saved_cells;
        std::size_t saved_chains;
        std::size_t chains;
        std::uint16_t unused_chain;
        Census census;
        PerColor<std::uint16_t> totals;
        Point ko_stone;
        std::uint64_t hash;
    };

    [[nodiscard]] Index index(Point point) const { return ((point.row + Index{1}) * stride_) + point.col + 1; }
    [[nodiscard]] std::array<Index, 4> neighbours(Index at) const {
        return {at - stride_, at - 1, at + 1, at + stride_};
    }

    template <class Visit>
    void for_each_cell(const Chain& chain, const Visit& visit) const {
        Index stone = index(chain.first_stone_);
        for (int left = chain.stones_; left > 0; --left, stone = cells_[stone].next) visit(stone);
    }

    void put_stone(Step& step, std::vector<Point>* removed);
    void place(Index at, Color color);
    std::uint16_t new_chain(Index at, Color color);
    std::uint16_t merge(std::uint16_t one, std::uint16_t other);
    std::uint16_t capture(std::uint16_t chain, std::vector<Point>* removed);
    void retire(std::uint16_t chain);
    void recheck_atari(Chain& chain);
    void add_to_totals(std::uint64_t change);
    void save_around(Index at);

    Size size_;
    Index stride_ = 0;
    std::vector<Cell> cells_;
    std::vector<Chain> chains_;
    std::uint16_t unused_chain_ = 0;
    Census census_;
    PerColor<std::uint16_t> totals_;
    Point ko_stone_ = kPass;
    std::uint64_t hash_ = 0;

    // Empty unless a move is being tried.
    std::vector<Checkpoint> checkpoints_;
    std::vector<std::pair<Index, Cell>> saved_cells_;
    std::vector<std::pair<Index, Chain>> saved_chains_;
};

/// Black before White, and then in reading order.
inline bool comes_before(const Chain& one, const Chain& other) {
    return std::pair(one.color(), one.first_stone()) < std::pair(other.color(), other.first_stone());
}

}  // namespace sgftally
