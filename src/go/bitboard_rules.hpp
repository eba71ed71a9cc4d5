// The rules on a bitboard, for the vector kernels. Each includes this in a namespace of its own, after defining
// SGFTALLY_VECTOR (its target attribute), `Bits` with | & ~, and load, unload, meet, around, shifted and count_both.
// A template would not do, since its functions cannot take their target from an argument.

SGFTALLY_VECTOR inline Bits bit_at(Point point) { return shifted(load(kRowStarts[point.row]), point.col, 0); }

/// `around(bit_at(point))`, in a quarter of the instructions.
SGFTALLY_VECTOR inline Bits cross_at(Point point) { return shifted(load(kCrosses[point.row]), point.col, 1); }

SGFTALLY_VECTOR inline Bits chains_of(Bits seeds, Bits stones) {
    for (;;) {
        const Bits grown = around(seeds) & stones & ~seeds;
        if (!meet(grown, grown)) return seeds;
        seeds = seeds | grown;
    }
}

/// The chains of `seeds` that have no liberty. `alive` holds the stones that are known to have one.
/// Other chains without a liberty stay: setup may have left them, and only a move next to them takes them.
SGFTALLY_VECTOR inline Bits dead_chains(Bits seeds, Bits stones, Bits alive) {
    while (meet(seeds, ~alive)) {
        const Bits grown = around(alive) & stones & ~alive;
        if (!meet(grown, grown)) return chains_of(seeds & ~alive, stones);
        alive = alive | grown;
    }
    return Bits{};
}

/// The stones of one colour, and every point next to them.
struct Side {
    Bits stones;
    Bits reach;

    SGFTALLY_VECTOR void assign(Bits bits) {
        stones = bits;
        reach = around(bits);
    }
};

class Bitboard {
public:
    SGFTALLY_VECTOR Bitboard(const Position& position, std::vector<Point>* removed)
        : ko_stone_(position.ko_stone), removed_(removed) {
        Lanes board{};
        PerColor<Lanes> stones;
        for (int row = 0; row < position.size.height; ++row) {
            add_row(board, row, (std::uint64_t{1} << position.size.width) - 1);
            for (const Color color : kColors) add_row(stones[color], row, position.stones[color].row(row));
        }
        board_ = load(board);
        black_.assign(load(stones[Color::black]));
        white_.assign(load(stones[Color::white]));
    }

    SGFTALLY_VECTOR void store(Position& position) const {
        position.ko_stone = ko_stone_;
        const PerColor<Lanes> stones{{unload(black_.stones), unload(white_.stones)}};
        for (int row = 0; row < position.size.height; ++row) {
            for (const Color color : kColors) position.stones[color].row(row) = row_of(stones[color], row);
        }
    }

    /// Plays `step.move`, and fills in the rest of the step. Of `position` it keeps only the prisoners up to date.
    SGFTALLY_VECTOR void play(Step& step, Position& position) {
        const Point ko_stone = std::exchange(ko_stone_, kPass);
        // Each colour gets its own copy of the code, which is cheaper than swapping registers at every move.
        if (step.move.places_stone()) [[likely]] {
            if (step.move.color == Color::black) {
                put_stone(black_, white_, step, position, ko_stone);
            } else {
                put_stone(white_, black_, step, position, ko_stone);
            }
        }
        const Bits vacant = empty();
        const std::uint64_t both = count_both(black_.reach & vacant, white_.reach & vacant);
        step.liberties = {{static_cast<std::uint16_t>(both), static_cast<std::uint16_t>(both >> 16U)}};
    }

private:
    [[nodiscard]] SGFTALLY_VECTOR Bits empty() const { return board_ & ~(black_.stones | white_.stones); }

    SGFTALLY_VECTOR void put_stone(Side& own, Side& other, Step& step, Position& position, Point ko_stone) {
        const Bits stone = bit_at(step.move.point);
        const Bits near = cross_at(step.move.point);
        if (!meet(stone, empty())) [[unlikely]] {
            step.faults |= Step::occupied;
            other.assign(other.stones & ~stone);
        }
        own.stones = own.stones | stone;
        own.reach = own.reach | near;

        // The first step of the flood fill is always taken, which is cheaper than a branch that is hard to predict.
        const Bits beside_empty = around(empty());
        const Bits alive = other.stones & (beside_empty | around(other.stones & beside_empty));
        const Bits enemies = near & other.stones;
        if (!meet(enemies, ~alive) && meet(near, empty() | (own.stones & beside_empty))) [[likely]]
            return;

        const Bits taken = dead_chains(enemies, other.stones, alive);
        if (meet(taken, taken)) {
            other.assign(other.stones & ~taken);
            if (removed_ != nullptr) append_points(unload(taken), *removed_);
            step.captured = static_cast<std::uint16_t>(count_both(taken, Bits{}));
            position.prisoners[step.move.color] += step.captured;
            if (step.captured != 1) return;
            if (ko_stone != kPass && meet(taken, bit_at(ko_stone))) step.faults |= Step::ko;
            ko_stone_ = step.move.point;
        } else if (const Bits lost = dead_chains(stone, own.stones, own.stones & beside_empty); meet(lost, lost)) {
            own.assign(own.stones & ~lost);
            if (removed_ != nullptr) append_points(unload(lost), *removed_);
            step.faults |= Step::suicide;
            step.lost = static_cast<std::uint16_t>(count_both(lost, Bits{}));
            position.prisoners[opponent(step.move.color)] += step.lost;
        }
    }

    Bits board_{};
    Side black_{};
    Side white_{};
    Point ko_stone_;
    std::vector<Point>* removed_;
};

SGFTALLY_VECTOR __attribute__((flatten)) inline Step* play_on_bitboard(Position& position, std::span<const Node> nodes,
                                                                       std::uint32_t index, Step* steps,
                                                                       std::vector<Point>* removed) {
    Bitboard board(position, removed);
    for (const Node& node : nodes) {
        if (node.move.exists()) [[likely]] {
            *steps = {.node = index, .move = node.move};
            board.play(*steps++, position);
        }
        ++index;
    }
    board.store(position);
    return steps;
}
