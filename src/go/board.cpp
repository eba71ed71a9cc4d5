#include "go/board.hpp"

#include <cassert>
#include <utility>

namespace sgftally {
namespace {

constexpr std::size_t kMostCells = (std::size_t{kMaxLines + 1} * (kMaxLines + 2)) + 1;

/// What one pair of a stone and a liberty adds to `Chain::touches_`.
constexpr std::uint64_t touch_of(std::uint64_t liberty) { return 1 + (liberty << 16U) + (liberty * liberty << 32U); }

/// Numbers are all equal just when their count times the sum of their squares is the square of their sum. One point is
/// touched four times at most, and so few touches cannot overflow their fields.
constexpr bool is_one_liberty(std::uint64_t touches) {
    const std::uint64_t count = touches & 0xFFFFU;
    const std::uint64_t sum = touches >> 16U & 0xFFFFU;
    return (static_cast<unsigned>(count - 1 < 4) & static_cast<unsigned>(count * (touches >> 32U) == sum * sum)) != 0;
}

/// Where a colour's count lies in a word of `State`.
constexpr unsigned shift_of(Color color) { return 16 * static_cast<unsigned>(color); }

// Parts of a cell's code. The sides are numbered as in `Board::neighbours`.
constexpr unsigned own_color(Color color) { return static_cast<unsigned>(color) << 8U; }
constexpr unsigned on_side(unsigned side, Color color) { return 1U << side << 4 * static_cast<unsigned>(color); }
constexpr unsigned sides_with(Color color, unsigned code) {
    return code >> 4 * static_cast<unsigned>(color) & (code ^ code >> 4U) & 15U;
}

/// What a cell adds to `State::totals`, by its code.
constexpr auto kTotals = [] {
    std::array<std::uint64_t, 1024> table{};
    for (unsigned sides = 0; sides < 256; ++sides) {
        const std::uint64_t black = sides_with(Color::black, sides) != 0 ? 1 : 0;
        const std::uint64_t white = sides_with(Color::white, sides) != 0 ? 1 : 0;
        table[own_color(Color::none) + sides] = black | white << 16U | (black & white) << 32U;
    }
    return table;
}();

/// How that changes when a stone comes beside the cell.
template <Color Mover>
constexpr auto kGains = [] {
    std::array<std::uint64_t, kTotals.size()> table{};
    for (unsigned code = 0; code < table.size(); ++code) {
        const auto free_side = static_cast<unsigned>(std::countr_one(code | code >> 4U));
        if (free_side < 4) table[code] = kTotals[code | on_side(free_side, Mover)] - kTotals[code];
    }
    return table;
}();

/// All ones if it holds. A branch on a neighbour's colour is mispredicted too often.
constexpr std::uint64_t mask_if(bool holds) { return -static_cast<std::uint64_t>(holds); }

/// The Zobrist key of a stone of each colour on each cell.
constexpr auto kKeys = [] {
    std::array<PerColor<std::uint64_t>, kMostCells> keys{};
    for (std::size_t i = 0; i < 2 * keys.size(); ++i) keys[i / 2].values[i % 2] = mixed((i + 1) * 0x9E3779B97F4A7C15);
    return keys;
}();

}  // namespace

/// Returns what is to be added to `State::ataris`.
inline std::uint64_t Board::set_touches(Chain& chain, std::uint64_t touches, Color color) {
    const bool in_atari = is_one_liberty(touches);
    chain.touches_ = touches;
    const bool was_in_atari = chain.in_atari_;
    chain.in_atari_ = in_atari;
    return (mask_if(was_in_atari) - mask_if(in_atari)) << shift_of(color);  // a mask is -1
}

/// Puts a stone on an empty point, and returns whether that leaves a chain without liberties. It captures
/// nothing. Every move passes through here, so it has no branch for whether the stone stands alone.
template <Color Mover>
[[gnu::always_inline]] inline bool Board::place(Index at) {
    Cell* const here = &cells_[at];
    Chain* const chains = chains_.data();
    const unsigned code = here->code;
    const auto first_among = [&](unsigned sides) {
        return cells_[at + offsets_[static_cast<Index>(std::countr_zero(sides | 16U))]].chain;
    };

    // Tell the four neighbours, and update the totals.
    std::uint64_t totals = state_.totals - kTotals[code];
    for (unsigned side = 0; side < 4; ++side) {
        std::uint16_t& near = cells_[neighbours(at)[side]].code;
        totals += kGains<Mover>[near];
        near |= static_cast<std::uint16_t>(on_side(3 - side, Mover));
    }
    state_.totals = totals;
    state_.hash ^= kKeys[at][Mover];

    // The enemy chains beside it lose this liberty.
    bool takes = false;
    for (unsigned enemies = sides_with(opponent(Mover), code); enemies != 0; enemies &= enemies - 1) {
        Chain& enemy = chains[first_among(enemies)];
        state_.ataris += set_touches(enemy, enemy.touches_ - touch_of(at), opponent(Mover));
        takes |= !enemy.has_liberty();
    }

    // The stone joins the first friendly chain beside it, or else starts one in a free slot.
    unsigned friends = sides_with(Mover, code);
    const std::uint64_t if_alone = mask_if(friends == 0);
    const Index slot = first_among(friends) | (static_cast<Index>(if_alone) & state_.free_slot);
    Chain& own = chains[slot];
    state_.free_slot ^= if_alone & (slot ^ own.head_);
    state_.used_slots = std::max(state_.used_slots, slot + 1);
    state_.counts += (1 + (if_alone & std::uint64_t{1} << 32U)) << shift_of(Mover);
    here->chain = static_cast<std::uint16_t>(slot);
    const auto head = static_cast<Index>((if_alone & at) | (~if_alone & own.head_));
    here->next = static_cast<std::uint16_t>(at);
    std::swap(here->next, cells_[head].next);
    own.head_ = static_cast<std::uint16_t>(std::min(head, at));
    here->code = static_cast<std::uint16_t>(own_color(Mover) | (code & 0xFFU));
    ++own.stones_;
    own.first_stone_ = cells_[own.head_].point;
    own.color_ = Mover;

    // That chain gains the empty neighbours, loses this point, and merges with the other friendly chains.
    const auto& [constant, linear, square] = touch_terms_[~(code | code >> 4U) & 15U];
    std::uint64_t touches = constant + (at * (linear + (at * square))) - (~if_alone & touch_of(at));
    for (friends &= friends - 1; friends != 0; friends &= friends - 1) {
        if (first_among(friends) != here->chain) merge(here->chain, first_among(friends));
        touches -= touch_of(at);
    }
    Chain& joined = chains[here->chain];
    state_.ataris += set_touches(joined, joined.touches_ + touches, Mover);
    return takes || !joined.has_liberty();
}

void Board::resize(Size size) {
    size_ = size;
    stride_ = static_cast<Index>(size.width) + 1;
    std::ranges::copy(neighbours(0), offsets_.begin());
    // The touches of a stone on cell N are a polynomial in N. These are its terms, for each set of empty sides.
    touch_terms_ = {};
    for (unsigned sides = 1; sides < 16; ++sides) {
        const auto& [constant, linear, square] = touch_terms_[sides & (sides - 1)];
        // An offset may be negative, and must stay so where an index has only 32 bits.
        const auto offset = static_cast<std::uint64_t>(
            static_cast<std::ptrdiff_t>(offsets_[static_cast<Index>(std::countr_zero(sides))]));
        touch_terms_[sides] = {constant + touch_of(offset), linear + (1U << 16U) + (offset << 33U),
                               square + (std::uint64_t{1} << 32U)};
    }
    empty_cells_.assign(index(size.last_point()) + stride_ + 1, {});
    for_each_point(size, [&](Point point) {
        const unsigned edges = unsigned{point.row == 0} | unsigned{point.col == 0} << 1U |
                               unsigned{point.col == size.width - 1} << 2U |
                               unsigned{point.row == size.height - 1} << 3U;
        empty_cells_[index(point)] = {0, 0, point, static_cast<std::uint16_t>(own_color(Color::none) | edges * 0x11)};
    });
    seen_in_.resize(empty_cells_.size());
    chains_.resize(size.index_of(size.last_point()) + 3);
    state_.used_slots = chains_.size();
}

void Board::load(const Position& position) {
    if (chains_.empty() || position.size != size_) resize(position.size);
    cells_ = empty_cells_;
    for (Index slot = 1; slot < state_.used_slots; ++slot) {
        chains_[slot] = {};
        chains_[slot].head_ = static_cast<std::uint16_t>(slot + 1);
    }
    state_ = {.prisoners = position.prisoners, .ko_stone = position.ko_stone};
    position.stones[Color::black].for_each([&](Point stone) { place<Color::black>(index(stone)); });
    position.stones[Color::white].for_each([&](Point stone) { place<Color::white>(index(stone)); });
}

Position Board::position() const {
    Position position{.size = size_, .prisoners = state_.prisoners, .ko_stone = state_.ko_stone};
    for (const Chain& chain : chain_slots())
        for_each_stone(chain, [&](Point stone) { position.stones[chain.color_].insert(stone); });
    return position;
}

template <Color Mover>
[[gnu::always_inline]] inline void Board::play_stone(Step& step, std::vector<Point>* removed) {
    const Index at = index(step.move.point);
    if (cells_[at].color() != Color::none) [[unlikely]]
        vacate(step);
    if (place<Mover>(at)) [[unlikely]] {
        take_prisoners(step, removed);
        return;
    }
    state_.ko_stone = kPass;
    step.liberties = totals();
}

void Board::play(Step& step, std::vector<Point>* removed) {
    if (!step.move.places_stone()) {
        state_.ko_stone = kPass;
        step.liberties = totals();
    } else if (step.move.color == Color::black) {
        play_stone<Color::black>(step, removed);
    } else {
        play_stone<Color::white>(step, removed);
    }
}

[[gnu::flatten]] Step* Board::play(std::span<const Node> nodes, std::uint32_t first_node, Step* steps,
                                   std::vector<Point>* removed, Census* censuses) {
    for (const Node& node : nodes) {
        const std::uint32_t index = first_node++;
        if (!node.move.exists()) continue;
        *steps = {.node = index, .move = node.move};
        play(*steps++, removed);
        if (censuses != nullptr) *censuses++ = census();
    }
    return steps;
}

/// Takes off the stone on which a move is played. Its chain may fall apart, so the board is made anew.
[[gnu::noinline]] void Board::vacate(Step& step) {
    step.faults |= Step::occupied;
    Position without = position();
    without.stones[at(step.move.point)].erase(step.move.point);
    load(without);
}

/// Finishes a move that has left a chain without liberties: an enemy's, or else its own.
[[gnu::noinline]] void Board::take_prisoners(Step& step, std::vector<Point>* removed) {
    const auto [point, color] = step.move;
    for (const Index near : neighbours(index(point))) {
        if (cells_[near].color() == opponent(color) && !chains_[cells_[near].chain].has_liberty())
            step.captured = static_cast<std::uint16_t>(step.captured + capture(cells_[near].chain, removed));
    }
    if (step.captured == 0) {
        step.faults |= Step::suicide;
        step.lost = capture(cells_[index(point)].chain, removed);
    }
    const Point ko_stone = state_.ko_stone;
    state_.ko_stone = step.captured == 1 ? point : kPass;
    if (step.captured == 1 && ko_stone != kPass && at(ko_stone) == Color::none) step.faults |= Step::ko;
    step.liberties = totals();
    assert(is_consistent());
}

[[gnu::flatten]] bool Board::try_move(Move move, bool minds_ko) {
    const Index at = index(move.places_stone() ? move.point : Point{});
    if (move.places_stone() && cells_[at].color() != Color::none) return false;
    const auto first_friend = static_cast<Index>(std::countr_zero(sides_with(move.color, cells_[at].code) | 16U));
    checkpoints_.emplace_back(*this, chains_[cells_[at + offsets_[first_friend]].chain].head_);
    save_around(at);
    Step step{.move = move};
    play(step);
    if (step.faults == 0 || (step.faults == Step::ko && !minds_ko)) return true;
    undo();
    return false;
}

void Board::undo() {
    const Checkpoint& before = checkpoints_.back();
    for (; saved_.size() > before.saved; saved_.pop_back()) {
        const Saved& saved = saved_.back();
        cells_[saved.at] = saved.cell;
        for (std::size_t i = 0; const Index near : neighbours(saved.at)) {
            cells_[near] = saved.neighbours[i];
            chains_[saved.neighbours[i].chain] = saved.chains[i];
            ++i;
        }
    }
    cells_[before.ring_cell].next = before.ring_next;
    state_ = before.state;
    chains_[state_.free_slot] = before.free_slot;
    checkpoints_.pop_back();
}

Board::Saved::Saved(const Board& board, Index index) : at(index), cell(board.cells_[index]) {
    for (std::size_t side = 0; side < 4; ++side) {
        neighbours[side] = board.cells_[board.neighbours(index)[side]];
        chains[side] = board.chains_[neighbours[side].chain];
    }
}

/// The smaller chain joins the larger. The caller must then update whether that is in atari.
[[gnu::noinline]] void Board::merge(Index one, Index other) {
    if (chains_[one].stones_ > chains_[other].stones_) std::swap(one, other);
    const Chain& small = chains_[one];
    Chain& large = chains_[other];
    if (!checkpoints_.empty()) save_around(large.head_);
    for_each_cell(small, [&](Index stone) {
        if (!checkpoints_.empty()) save_around(stone);
        cells_[stone].chain = static_cast<std::uint16_t>(other);
    });
    std::swap(cells_[small.head_].next, cells_[large.head_].next);
    large.head_ = std::min(large.head_, small.head_);
    large.first_stone_ = cells_[large.head_].point;
    large.stones_ = static_cast<std::uint16_t>(large.stones_ + small.stones_);
    large.touches_ += small.touches_;
    release(one);
}

/// Takes a chain without liberties prisoner, and returns its size.
std::uint16_t Board::capture(Index slot, std::vector<Point>* removed) {
    const Chain taken = chains_[slot];
    if (!checkpoints_.empty()) for_each_cell(taken, [&](Index stone) { save_around(stone); });
    release(slot);
    for_each_cell(taken, [&](Index stone) { cells_[stone].chain = 0; });
    for_each_cell(taken, [&](Index stone) {
        Cell& cell = cells_[stone];
        if (removed != nullptr) removed->push_back(cell.point);
        cell.code = static_cast<std::uint16_t>(own_color(Color::none) | (cell.code & 0xFFU));
        state_.totals += kTotals[cell.code];
        state_.hash ^= kKeys[stone][taken.color_];
        for (unsigned side = 0; side < 4; ++side) {
            Cell& near = cells_[neighbours(stone)[side]];
            state_.totals -= kTotals[near.code];
            near.code &= static_cast<std::uint16_t>(~on_side(3 - side, taken.color_));
            state_.totals += kTotals[near.code];
            Chain& chain = chains_[near.chain];
            state_.ataris +=
                set_touches(chain, chain.touches_ + (mask_if(near.chain != 0) & touch_of(stone)), chain.color_);
        }
    });
    state_.prisoners[opponent(taken.color_)] += taken.stones_;
    state_.counts -= std::uint64_t{taken.stones_} << shift_of(taken.color_);
    return taken.stones_;
}

/// Ends a chain, and makes its slot free.
void Board::release(Index slot) {
    Chain& old = chains_[slot];
    state_.ataris += set_touches(old, 0, old.color_);
    state_.counts -= std::uint64_t{1} << (32 + shift_of(old.color_));
    old = {};
    old.head_ = static_cast<std::uint16_t>(state_.free_slot);
    state_.free_slot = slot;
}

PointSet Board::stones_of(const Chain& chain) const {
    PointSet stones;
    for_each_stone(chain, [&](Point stone) { stones.insert(stone); });
    return stones;
}

PointSet Board::chains_touching(const PointSet& points) const {
    PointSet stones;
    points.with_neighbours().for_each([&](Point point) {
        if (!size_.contains(point) || stones.contains(point)) return;
        for_each_stone(chain_at(point), [&](Point stone) { stones.insert(stone); });
    });
    return stones;
}

PointSet Board::liberties_of(const Chain& chain) const {
    PointSet liberties;
    for_each_cell(chain, [&](Index stone) {
        for (const Index near : neighbours(stone)) {
            if (cells_[near].color() == Color::none) liberties.insert(cells_[near].point);
        }
    });
    return liberties;
}

std::size_t Board::count_liberties(const Chain& chain, std::size_t most, Point* found) const {
    if (chain.in_atari_ && found != nullptr) *found = last_liberty(chain);
    if (chain.in_atari_) return 1;
    std::size_t unseen_touches = chain.touches_ & 0xFFFFU;
    if (chain.stones_ <= 1 && found == nullptr) return std::min(unseen_touches, most);
    std::uint64_t* const seen_in = seen_in_.data();
    const std::uint64_t now = ++counts_made_;
    std::size_t count = 0;
    for (Index stone = chain.head_; unseen_touches > 0 && count < most; stone = cells_[stone].next) {
        for (const Index near : neighbours(stone)) {
            const auto is_empty = static_cast<std::size_t>(cells_[near].color() == Color::none);
            if (found != nullptr && count < most) found[count] = cells_[near].point;
            unseen_touches -= is_empty;
            const auto is_new = static_cast<std::size_t>(seen_in[near] != now);
            seen_in[near] = now;
            count += is_empty & is_new;
        }
    }
    return std::min(count, most);
}

void Board::add_ways_out(const Chain& chain, std::vector<Point>& moves) const {
    const auto first = static_cast<std::ptrdiff_t>(moves.size());
    moves.push_back(last_liberty(chain));
    if (pair_in(state_.ataris)[opponent(chain.color_)] == 0) return;
    for_each_cell(chain, [&](Index stone) {
        for (const Index near : neighbours(stone)) {
            const Chain& other = chains_[cells_[near].chain];
            const bool can_be_taken = (mask_if(other.in_atari_) & mask_if(other.color_ != chain.color_)) != 0;
            if (!can_be_taken) continue;
            if (std::find(moves.begin() + first, moves.end(), last_liberty(other)) == moves.end())
                moves.push_back(last_liberty(other));
        }
    });
}

bool Board::is_consistent() const {
    const Position plain = position();
    const Board fresh(plain);
    const auto same_chain = [&](const Cell& cell, const Cell& fresh_cell) {
        const Chain& kept = chains_[cell.chain];
        const Chain& made = fresh.chains_[fresh_cell.chain];
        return cell.code == fresh_cell.code && kept.touches_ == made.touches_ && kept.stones_ == made.stones_ &&
               kept.first_stone_ == made.first_stone_ && kept.in_atari_ == made.in_atari_;
    };
    return census() == fresh.census() && hash() == fresh.hash() &&
           std::ranges::equal(cells_, fresh.cells_, same_chain) &&
           std::ranges::all_of(kColors, [&](Color color) { return totals()[color] == plain.liberties(color).count(); });
}

}  // namespace sgftally
