#include "go/board.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sgftally {
namespace {

constexpr std::uint64_t touch_of(std::uint64_t liberty) { return 1 + (liberty << 16U) + (liberty * liberty << 32U); }

/// One point is touched four times at most, and so few cannot overflow their fields.
constexpr bool is_one_liberty(std::uint64_t touches) {
    const std::uint64_t count = touches & 0xFFFFU;
    const std::uint64_t sum = touches >> 16U & 0xFFFFU;
    return (static_cast<unsigned>(count - 1 < 4) & static_cast<unsigned>(count * (touches >> 32U) == sum * sum)) != 0;
}

constexpr std::uint8_t one_neighbour(Color color) { return color == Color::black ? 0x01 : 0x10; }

/// By `Cell::beside`, what an empty point adds to Black's total, White's and the mutual one, in 16 bits each.
constexpr auto kTotalsByNeighbours = [] {
    std::array<std::uint64_t, 0x45> table{};
    for (std::size_t beside = 0; beside < table.size(); ++beside) {
        const std::uint64_t black = beside % 16 != 0 ? 1 : 0;
        const std::uint64_t white = beside / 16 != 0 ? 1 : 0;
        table[beside] = black | white << 16U | (black & white) << 32U;
    }
    return table;
}();

/// All ones if it holds. A branch on a neighbour's colour is mispredicted too often.
constexpr std::uint64_t mask_if(bool holds) { return -static_cast<std::uint64_t>(holds); }

/// A stone's share of the hash, by the mixing steps of SplitMix64.
constexpr std::uint64_t hash_of(std::uint64_t cell, Color color) {
    std::uint64_t bits = ((2 * cell) + static_cast<std::uint64_t>(color)) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    return bits ^ bits >> 27U;
}

void add(std::uint16_t& count, int change) { count = static_cast<std::uint16_t>(count + change); }

}  // namespace

void Board::load(const Position& position) {
    size_ = position.size;
    stride_ = static_cast<Index>(size_.width) + 1;
    cells_.assign(index(size_.last_point()) + stride_ + 1, {});
    for_each_point(size_, [&](Point point) { cells_[index(point)] = {.point = point, .color = Color::none}; });
    chains_.assign(1, {});
    unused_chain_ = 0;
    census_ = {.prisoners = position.prisoners};
    totals_ = {};
    hash_ = 0;
    ko_stone_ = position.ko_stone;
    for (const Color color : kColors) position.stones[color].for_each([&](Point stone) { place(index(stone), color); });
}

Position Board::position() const {
    Position position{.size = size_, .prisoners = census_.prisoners, .ko_stone = ko_stone_};
    for (const Chain& chain : chains_)
        for_each_stone(chain, [&](Point stone) { position.stones[chain.color_].insert(stone); });
    return position;
}

bool Board::is_legal(Move move, bool minds_ko) const {
    if (!move.places_stone()) return true;
    if (at(move.point) != Color::none) return false;
    bool breathes = false;
    int captures = 0;  // a chain may count twice, but not one of a single stone
    bool takes_ko_stone = false;
    for_each_neighbour(move.point, [&](Point near) {
        const Chain& chain = chain_at(near);
        if (chain.color_ != opponent(move.color)) {
            breathes = breathes || chain.color_ == Color::none || !chain.in_atari_;
        } else if (chain.in_atari_) {
            captures += chain.stones_;
            takes_ko_stone = takes_ko_stone || near == ko_stone_;
        }
    });
    const bool retakes_ko = minds_ko && takes_ko_stone && captures == 1;
    return captures > 0 ? !retakes_ko : breathes;
}

Step Board::play(Move move) {
    Step step{.move = move};
    play(step);
    return step;
}

Step Board::try_move(Move move) {
    checkpoints_.push_back(
        {saved_cells_.size(), saved_chains_.size(), chains_.size(), unused_chain_, census_, totals_, ko_stone_, hash_});
    if (move.places_stone()) {
        assert(at(move.point) == Color::none);
        saved_chains_.emplace_back(unused_chain_, chains_[unused_chain_]);
        save_around(index(move.point));
    }
    return play(move);
}

void Board::undo() {
    const Checkpoint& before = checkpoints_.back();
    for (; saved_cells_.size() > before.saved_cells; saved_cells_.pop_back())
        cells_[saved_cells_.back().first] = saved_cells_.back().second;
    for (; saved_chains_.size() > before.saved_chains; saved_chains_.pop_back())
        chains_[saved_chains_.back().first] = saved_chains_.back().second;
    chains_.resize(before.chains);
    unused_chain_ = before.unused_chain;
    census_ = before.census;
    totals_ = before.totals;
    ko_stone_ = before.ko_stone;
    hash_ = before.hash;
    checkpoints_.pop_back();
}

/// Saves all that a stone changes when it comes to this cell or leaves it.
void Board::save_around(Index at) {
    saved_cells_.emplace_back(at, cells_[at]);
    for (const Index near : neighbours(at)) {
        saved_cells_.emplace_back(near, cells_[near]);
        if (const Index chain = cells_[near].chain; chain != 0) saved_chains_.emplace_back(chain, chains_[chain]);
    }
}

void Board::play(Step& step, std::vector<Point>* removed) {
    if (step.move.places_stone()) put_stone(step, removed);
    ko_stone_ = step.captured == 1 ? step.move.point : kPass;
    step.liberties = totals_;
    assert(step.captured + step.lost == 0 || is_consistent());
}

void Board::put_stone(Step& step, std::vector<Point>* removed) {
    const auto [point, color] = step.move;
    const Index at = index(point);
    if (cells_[at].color != Color::none) [[unlikely]] {
        step.faults |= Step::occupied;
        Position without = position();
        without.stones[cells_[at].color].erase(point);
        load(without);  // a chain may have fallen apart
    }
    place(at, color);

    for (const Index near : neighbours(at)) {
        const Chain& chain = chains_[cells_[near].chain];
        if ((mask_if(chain.color_ == opponent(color)) & mask_if(!chain.has_liberty())) != 0) [[unlikely]]
            add(step.captured, capture(cells_[near].chain, removed));
    }
    if (step.captured == 1 && ko_stone_ != kPass && cells_[index(ko_stone_)].color == Color::none)
        step.faults |= Step::ko;
    if (!chains_[cells_[at].chain].has_liberty()) [[unlikely]] {
        step.faults |= Step::suicide;
        step.lost = capture(cells_[at].chain, removed);
    }
}

/// Puts a stone on an empty point, and captures nothing.
void Board::place(Index at, Color color) {
    std::uint16_t own = new_chain(at, color);
    const std::array<Index, 4> around = neighbours(at);
    Cell* const cells = cells_.data();
    Chain* const chains = chains_.data();
    std::uint64_t totals = -kTotalsByNeighbours[cells[at].beside];
    std::uint64_t touches = 0;
    unsigned friends = 0;
    unsigned direction = 1;
    for (const Index near : around) {
        const Cell cell = cells[near];
        const std::uint64_t if_empty = mask_if(cell.color == Color::none);
        const auto beside = static_cast<std::uint8_t>(cell.beside + one_neighbour(color));
        cells[near].beside = beside;
        totals += if_empty & (kTotalsByNeighbours[beside] - kTotalsByNeighbours[cell.beside]);
        touches += if_empty & touch_of(near);
        chains[cell.chain].touches_ -= mask_if(cell.chain != 0) & touch_of(at);
        recheck_atari(chains[cell.chain]);
        friends |= cell.color == color ? direction : 0;
        direction *= 2;
    }
    chains[own].touches_ = touches;
    for (; friends != 0; friends &= friends - 1)
        own = merge(own, cells[around[static_cast<Index>(std::countr_zero(friends))]].chain);
    recheck_atari(chains[own]);
    add_to_totals(totals);
}

std::uint16_t Board::new_chain(Index at, Color color) {
    if (unused_chain_ == 0) {
        unused_chain_ = static_cast<std::uint16_t>(chains_.size());
        chains_.emplace_back();
    }
    const std::uint16_t number = unused_chain_;
    Chain& chain = chains_[number];
    Cell& cell = cells_[at];
    unused_chain_ = chain.next_unused_;
    chain.stones_ = 1;
    chain.first_stone_ = cell.point;
    chain.color_ = cell.color = color;
    cell.chain = number;
    cell.next = static_cast<std::uint16_t>(at);
    hash_ ^= hash_of(at, color);
    add(census_.stones[color], 1);
    add(census_.chains[color], 1);
    return number;
}

/// Returns the chain that is left.
std::uint16_t Board::merge(std::uint16_t one, std::uint16_t other) {
    if (one == other) return one;
    if (chains_[one].stones_ > chains_[other].stones_) std::swap(one, other);
    const Chain& small = chains_[one];
    Chain& large = chains_[other];
    const Index small_first = index(small.first_stone_);
    const Index large_first = index(large.first_stone_);
    if (!checkpoints_.empty()) {
        for_each_cell(small, [&](Index stone) { saved_cells_.emplace_back(stone, cells_[stone]); });
        saved_cells_.emplace_back(large_first, cells_[large_first]);
    }
    for_each_cell(small, [&](Index stone) { cells_[stone].chain = other; });
    std::swap(cells_[small_first].next, cells_[large_first].next);
    large.first_stone_ = cells_[std::min(small_first, large_first)].point;
    large.touches_ += small.touches_;
    add(large.stones_, small.stones_);
    retire(one);
    return other;
}

/// Takes a chain without liberties prisoner, and returns its size.
std::uint16_t Board::capture(std::uint16_t chain, std::vector<Point>* removed) {
    const Chain taken = chains_[chain];
    if (!checkpoints_.empty()) for_each_cell(taken, [&](Index stone) { save_around(stone); });
    retire(chain);
    for_each_cell(taken, [&](Index stone) { cells_[stone].chain = 0; });
    for_each_cell(taken, [&](Index stone) {
        if (removed != nullptr) removed->push_back(cells_[stone].point);
        cells_[stone].color = Color::none;
        hash_ ^= hash_of(stone, taken.color_);
        std::uint64_t totals = kTotalsByNeighbours[cells_[stone].beside];
        for (const Index near : neighbours(stone)) {
            Cell& cell = cells_[near];
            const std::uint64_t before = kTotalsByNeighbours[cell.beside];
            cell.beside = static_cast<std::uint8_t>(cell.beside - one_neighbour(taken.color_));
            totals += mask_if(cell.color == Color::none) & (kTotalsByNeighbours[cell.beside] - before);
            chains_[cell.chain].touches_ += mask_if(cell.chain != 0) & touch_of(stone);
            recheck_atari(chains_[cell.chain]);
        }
        add_to_totals(totals);
    });
    census_.prisoners[opponent(taken.color_)] += taken.stones_;
    add(census_.stones[taken.color_], -taken.stones_);
    return taken.stones_;
}

void Board::retire(std::uint16_t chain) {
    Chain& old = chains_[chain];
    add(census_.chains[old.color_], -1);
    add(census_.chains_in_atari[old.color_], -static_cast<int>(old.in_atari_));
    old = {};
    old.next_unused_ = std::exchange(unused_chain_, chain);
}

void Board::recheck_atari(Chain& chain) {
    const bool in_atari = is_one_liberty(chain.touches_);
    // Chain 0 has no colour, and is never in atari.
    const auto color = static_cast<Color>(static_cast<unsigned>(chain.color_) & 1U);
    add(census_.chains_in_atari[color], static_cast<int>(in_atari) - static_cast<int>(chain.in_atari_));
    chain.in_atari_ = in_atari;
}

/// No total falls below 0, so the fields of the sum borrow nothing from each other.
void Board::add_to_totals(std::uint64_t change) {
    const std::uint64_t sum = change + totals_[Color::black] + (std::uint64_t{totals_[Color::white]} << 16U) +
                              (std::uint64_t{census_.mutual_liberties} << 32U);
    totals_ = {{static_cast<std::uint16_t>(sum), static_cast<std::uint16_t>(sum >> 16U)}};
    census_.mutual_liberties = static_cast<std::uint16_t>(sum >> 32U);
}

std::vector<Chain> Board::chains() const {
    std::vector<Chain> list;
    std::ranges::copy_if(chains_, std::back_inserter(list), &Chain::stones);
    std::ranges::sort(list, comes_before);
    return list;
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
            if (cells_[near].color == Color::none) liberties.insert(cells_[near].point);
        }
    });
    return liberties;
}

std::uint16_t Board::count_liberties(const Chain& chain) const {
    if (chain.in_atari_) return 1;
    if (chain.stones_ == 1) return static_cast<std::uint16_t>(chain.touches_);
    std::array<std::uint64_t, ((kMaxLines + 1) * (kMaxLines + 2) / 64) + 1> seen{};
    std::uint64_t count = 0;
    for_each_cell(chain, [&](Index stone) {
        for (const Index near : neighbours(stone)) {
            count += mask_if(cells_[near].color == Color::none) & ~seen[near / 64] >> near % 64 & 1U;
            seen[near / 64] |= std::uint64_t{1} << near % 64;
        }
    });
    return static_cast<std::uint16_t>(count);
}

std::size_t Board::find_liberties(const Chain& chain, std::span<Point> found) const {
    if (chain.in_atari_) {
        found[0] = last_liberty(chain);
        return 1;
    }
    std::size_t count = 0;
    Index stone = index(chain.first_stone_);
    for (int left = chain.stones_; left > 0; --left, stone = cells_[stone].next) {
        for (const Index near : neighbours(stone)) {
            const Cell& cell = cells_[near];
            if (cell.color != Color::none || std::ranges::count(found.first(count), cell.point) > 0) continue;
            found[count++] = cell.point;
            if (count == found.size()) return count;
        }
    }
    return count;
}

bool Board::is_consistent() const {
    const Position plain = position();
    const Board fresh(plain);
    const auto same_chain = [&](const Cell& cell, const Cell& fresh_cell) {
        const Chain& kept = chains_[cell.chain];
        const Chain& made = fresh.chains_[fresh_cell.chain];
        return cell.color == fresh_cell.color && cell.beside == fresh_cell.beside && kept.touches_ == made.touches_ &&
               kept.stones_ == made.stones_ && kept.first_stone_ == made.first_stone_ &&
               kept.in_atari_ == made.in_atari_;
    };
    return census_ == fresh.census_ && hash_ == fresh.hash_ && std::ranges::equal(cells_, fresh.cells_, same_chain) &&
           std::ranges::all_of(kColors, [&](Color color) { return totals_[color] == plain.liberties(color).count(); });
}

}  // namespace sgftally
