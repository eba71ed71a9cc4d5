// The rules of play: a board that keeps its chains and liberty totals up to date, and can undo moves.
#pragma once

#include "go/hashing.hpp"
#include "go/position.hpp"
#include "go/record.hpp"

namespace sgftally {

/// The counts that a board keeps up to date, so that they cost nothing to ask for.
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
    /// The stone that comes first in reading order.
    [[nodiscard]] Point first_stone() const { return first_stone_; }
    [[nodiscard]] bool has_liberty() const { return (touches_ & 0xFFFFU) != 0; }
    [[nodiscard]] bool in_atari() const { return in_atari_; }

    /// The order of tables: Black before White, and then in reading order.
    bool operator<(const Chain& other) const { return std::pair(color_, head_) < std::pair(other.color_, other.head_); }

private:
    friend class Board;

    /// Each pair of a stone and a liberty beside it adds 1 to the low 16 bits, the liberty's index to the next 16,
    /// and its square to the rest. The three sums tell at once whether all the pairs have the same liberty.
    std::uint64_t touches_ = 0;
    std::uint16_t stones_ = 0;
    std::uint16_t head_ = 0;  ///< the cell of its first stone; in a free slot, the next free slot
    Point first_stone_;
    Color color_ = Color::none;
    bool in_atari_ = false;
};

/// A position that keeps its chains and totals up to date in place, so that a move costs what its neighbours cost.
/// It is a value, and a copy costs in proportion to the board. A `Chain` that it gives is good until a move is played,
/// and again once that move is undone.
class Board {
public:
    explicit Board(const Position& position = {}) { load(position); }

    void load(const Position& position);
    [[nodiscard]] Position position() const;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Color at(Point point) const { return cells_[index(point)].color(); }
    [[nodiscard]] PerColor<std::uint16_t> totals() const { return pair_in(state_.totals); }
    [[nodiscard]] Census census() const {
        return {state_.prisoners, pair_in(state_.counts), pair_in(state_.counts >> 32U), pair_in(state_.ataris),
                static_cast<std::uint16_t>(state_.totals >> 32U)};
    }

    /// Whether the stone on the point has just taken one stone, and stands alone in atari.
    [[nodiscard]] bool has_taken_ko(Point point) const {
        return state_.ko_stone == point && chain_at(point).stones_ == 1 && chain_at(point).in_atari_;
    }

    /// Plays `step.move` as it is recorded, legal or not, and fills in the rest of the step.
    /// The stones that it takes off are appended to `removed`, if that is given.
    void play(Step& step, std::vector<Point>* removed = nullptr);

    /// Plays the moves of many nodes, as a `Kernel` does. The census after each goes to `censuses`, if that is given.
    Step* play(std::span<const Node> nodes, std::uint32_t first_node, Step* steps, std::vector<Point>* removed,
               Census* censuses = nullptr);

    /// Plays a move that `undo` can take back, as a search does, unless it is illegal: on a stone, a suicide, or a ko
    /// that is retaken at once. Returns whether it has played it. Until every such move has been taken back, the board
    /// must not be changed in any other way.
    bool try_move(Move move, bool minds_ko = true);
    void undo();

    /// The Zobrist hash: the same for boards of one size with the same stones, however they came there, and else nearly
    /// always different. It leaves out the ko and the prisoners.
    [[nodiscard]] std::uint64_t hash() const { return state_.hash; }

    /// Boards with equal keys have the same legal moves, so a search of one holds for the other.
    struct Key {
        Size size;
        std::uint64_t hash = 0;
        Point ko_stone = kPass;

        bool operator==(const Key&) const = default;
    };

    [[nodiscard]] Key key() const { return {size_, state_.hash, state_.ko_stone}; }

    /// An empty point has a chain of no colour and no stones.
    [[nodiscard]] const Chain& chain_at(Point point) const { return chains_[cells_[index(point)].chain]; }
    /// All the chains, in no order, and mixed with free slots, which have no stones.
    [[nodiscard]] std::span<const Chain> chain_slots() const { return std::span(chains_).first(state_.used_slots); }

    [[nodiscard]] PointSet stones_of(const Chain& chain) const;
    [[nodiscard]] PointSet liberties_of(const Chain& chain) const;
    /// The stones of all the chains that are on or beside any of the points.
    [[nodiscard]] PointSet chains_touching(const PointSet& points) const;

    /// Counts a chain's liberties up to `most`, and stores them in `found` if that is given. It takes no time for a
    /// chain in atari, and else looks at its stones only until it has seen enough liberties or all of them.
    std::size_t count_liberties(const Chain& chain, std::size_t most = SIZE_MAX, Point* found = nullptr) const;
    /// The one liberty of a chain in atari.
    [[nodiscard]] Point last_liberty(const Chain& chain) const {
        // All its touches are of one cell, so their sum divided by their count is that cell.
        const std::uint32_t sum = static_cast<std::uint32_t>(chain.touches_) >> 16U;
        const std::uint32_t count = static_cast<std::uint16_t>(chain.touches_);
        return cells_[sum / count].point;
    }

    /// Appends the moves that can take a chain out of atari, each once: extending it, and capturing a neighbour.
    void add_ways_out(const Chain& chain, std::vector<Point>& moves) const;

    template <class Visit>
    void for_each_stone(const Chain& chain, const Visit& visit) const {
        for_each_cell(chain, [&](Index stone) { visit(cells_[stone].point); });
    }

    template <class Visit>
    void for_each_neighbour(Point point, const Visit& visit) const {
        for (const Index near : neighbours(index(point))) {
            if (cells_[near].color() != kEdge) visit(cells_[near].point);
        }
    }

    /// Visits the chain on the point and on each of its four sides, so some may come twice. Where there is no stone,
    /// it visits an empty chain.
    template <class Visit>
    void for_each_chain_round(Point point, const Visit& visit) const {
        const Index at = index(point);
        for (const Index near : {at, at - stride_, at - 1, at + 1, at + stride_}) visit(chains_[cells_[near].chain]);
    }

    /// Whether all that is kept up to date equals what a newly loaded board has. Debug builds assert it.
    [[nodiscard]] bool is_consistent() const;

private:
    using Index = std::size_t;

    static constexpr auto kEdge = static_cast<Color>(3);

    /// A cell without a stone has chain 0, so that its chain can be updated like any other, without a branch.
    struct Cell {
        std::uint16_t chain = 0;
        std::uint16_t next = 0;  ///< a chain's stones form a ring, in which a new one follows the first
        Point point;
        /// Four bits say on which sides Black is, and the next four White; the edge counts as both. The cell's own
        /// colour is above them.
        std::uint16_t code = static_cast<unsigned>(kEdge) << 8U;

        [[nodiscard]] Color color() const { return static_cast<Color>(code >> 8U); }
    };

    /// All but the cells and the chains. Counts lie side by side in 16 bits each, Black's first, and are added at once.
    struct State {
        std::uint64_t totals = 0;  ///< the two liberty totals, and the mutual liberties
        std::uint64_t counts = 0;  ///< stones, and then chains
        std::uint64_t ataris = 0;  ///< chains in atari
        std::uint64_t hash = 0;
        PerColor<std::uint64_t> prisoners{};
        Index free_slot = 1;
        Index used_slots = 1;
        Point ko_stone = kPass;
    };

    /// A cell, its neighbours and their chains, as they were before a move that is being tried changed them.
    struct Saved {
        Saved(const Board& board, Index index);

        Index at;
        Cell cell;
        std::array<Cell, 4> neighbours;
        std::array<Chain, 4> chains;
    };

    struct Checkpoint {
        Checkpoint(const Board& board, Index far_cell)
            : state(board.state_),
              free_slot(board.chains_[state.free_slot]),
              saved(board.saved_.size()),
              ring_cell(far_cell),
              ring_next(board.cells_[far_cell].next) {}

        State state;
        Chain free_slot;
        std::size_t saved;
        Index ring_cell;  ///< the first stone of the chain that the move joins, after which it enters the ring
        std::uint16_t ring_next;
    };

    static PerColor<std::uint16_t> pair_in(std::uint64_t counts) {
        return {{static_cast<std::uint16_t>(counts), static_cast<std::uint16_t>(counts >> 16U)}};
    }
    [[nodiscard]] Index index(Point point) const { return ((point.row + Index{1}) * stride_) + point.col + 1; }
    [[nodiscard]] std::array<Index, 4> neighbours(Index at) const {
        return {at - stride_, at - 1, at + 1, at + stride_};
    }

    template <class Visit>
    void for_each_cell(const Chain& chain, const Visit& visit) const {
        Index stone = chain.head_;
        for (int left = chain.stones_; left > 0; --left, stone = cells_[stone].next) visit(stone);
    }

    static std::uint64_t set_touches(Chain& chain, std::uint64_t touches, Color color);
    void resize(Size size);
    template <Color Mover>
    bool place(Index at);
    template <Color Mover>
    void play_stone(Step& step, std::vector<Point>* removed);
    void vacate(Step& step);
    void take_prisoners(Step& step, std::vector<Point>* removed);
    void merge(Index one, Index other);
    std::uint16_t capture(Index slot, std::vector<Point>* removed);
    void release(Index slot);
    void save_around(Index at) { saved_.emplace_back(*this, at); }

    Size size_;
    Index stride_ = 0;
    std::array<Index, 5> offsets_{};  ///< from a cell to its neighbour on each side, and then to itself
    std::array<std::array<std::uint64_t, 3>, 16> touch_terms_{};  ///< see `resize`
    std::vector<Cell> empty_cells_;
    std::vector<Cell> cells_;
    std::vector<Chain> chains_;
    State state_;
    std::vector<Checkpoint> checkpoints_;  ///< one for each move that is being tried
    std::vector<Saved> saved_;
    mutable std::uint64_t counts_made_ = 0;
    mutable std::vector<std::uint64_t> seen_in_;  ///< for each cell, the last count of liberties that met it
};

}  // namespace sgftally
