#include "tactics/ladder.hpp"

#include "tactics/budget.hpp"

namespace sgftally {
namespace {

/// A straight ladder across the board takes about 100 positions. Only one that branches at every step needs more.
constexpr std::int64_t kMostLadderPositions = 10'000;

/// With two liberties the ladder goes on, so that too has to be played out.
constexpr std::size_t kNotPlain = 2;

/// The liberties that a chain in atari would have after extending, where that is plain without playing the move, as
/// it usually is: 0, 1, or 3 for any more than 2. Else `kNotPlain`. The tests are combined without branches,
/// because their answers are hard to predict.
std::size_t liberties_after_extending(const Board& board, const Chain& chain, Point point) {
    std::size_t liberties = 0;  // at least
    unsigned may_gain_more = 0;
    const Chain* joined = nullptr;
    board.for_each_neighbour(point, [&](Point near) {
        const Chain& other = board.chain_at(near);
        const unsigned is_joined = unsigned{&other != &chain} & unsigned{other.color() == chain.color()};
        liberties += unsigned{other.color() == Color::none};
        may_gain_more |= is_joined | (unsigned{&other != &chain} & unsigned{other.in_atari()});
        joined = is_joined != 0 ? &other : joined;
    });
    if (liberties < 3 && joined != nullptr && board.count_liberties(*joined, 4) == 4) return 3;
    return liberties > 2 || may_gain_more == 0 ? liberties : kNotPlain;
}

}  // namespace

void LadderReader::begin_game() {
    readings_.clear();
    hash_.reset();
}

Ladder LadderReader::read(Board& board, const Chain& chain) {
    const std::size_t count = board.count_liberties(chain, 3);
    if (count != 1 && count != 2) return Ladder::unknown;
    if (count == 1 && liberties_after_extending(board, chain, board.last_liberty(chain)) > 2) return Ladder::escapes;
    turn_to(board, chain);
    if (const auto known = readings_.find(stone_); known != readings_.end()) {
        if (stones_in(known->second.area) == known->second.stones) return known->second.verdict;
        readings_.erase(known);
    }
    const Ladder verdict = search(count == 1, false);
    // A shorter reading takes less time than finding its area.
    constexpr std::size_t kWorthKeeping = 32;
    if (tried_.size() >= kWorthKeeping) {
        const PointSet area = area_of_reading();
        readings_[stone_] = {verdict, area, stones_in(area)};
    }
    return verdict;
}

Ladder LadderReader::read_after(Board& board, const Chain& chain, Point point) {
    turn_to(board, chain);
    if (!board.try_move({point, owner_})) return Ladder::caught;
    const Ladder verdict = search(false, true);
    board_->undo();
    return verdict;
}

void LadderReader::turn_to(Board& board, const Chain& chain) {
    board_ = &board;
    stone_ = chain.first_stone();
    owner_ = chain.color();
    if (hash_ == board.hash()) return;
    hash_ = board.hash();
    position_.reset();
}

/// Depth first, with a stack of its own. `minds_ko` is about the first move; later ones always do.
[[gnu::flatten]] Ladder LadderReader::search(bool owner_moves, bool minds_ko) {
    const std::int64_t most = budget_on(board_->size(), kMostLadderPositions);
    std::int64_t positions = 1;
    tries_.clear();
    tried_.clear();
    path_.clear();
    Ladder verdict = open(owner_moves);
    while (positions <= most && (verdict == Ladder::unknown || path_.size() > 1)) {
        if (verdict != Ladder::unknown) {
            tries_.resize(path_.back().first_try);
            path_.pop_back();
            board_->undo();
            // If that try has failed, there may be another.
            if ((verdict == Ladder::escapes) != path_.back().owner_moves) verdict = Ladder::unknown;
        } else if (const std::size_t liberties = glance_at_last_try(); liberties != kNotPlain) {
            verdict = liberties > 2 ? Ladder::escapes : Ladder::caught;
            positions += liberties > 0 ? 1 : 0;
        } else if (play_next_try(minds_ko || path_.size() > 1)) {
            verdict = open(!path_.back().owner_moves);
            ++positions;
        } else {
            verdict = path_.back().owner_moves ? Ladder::caught : Ladder::escapes;
        }
    }
    for (; path_.size() > 1; path_.pop_back()) board_->undo();
    return positions <= most ? verdict : Ladder::unknown;
}

/// Adds the board as it stands to the path, with what the side to move can try; unless the chain's fate is plain.
Ladder LadderReader::open(bool owner_moves) {
    path_.push_back({tries_.size(), owner_moves});
    const Chain& chain = board_->chain_at(stone_);
    if (owner_moves) {
        if (!chain.in_atari()) return Ladder::escapes;
        board_->add_ways_out(chain, tries_);
        return Ladder::unknown;
    }
    std::array<Point, 3> liberties;
    const std::size_t count = board_->count_liberties(chain, liberties.size(), liberties.data());
    if (count != 2) return count < 2 ? Ladder::caught : Ladder::escapes;
    tries_.insert(tries_.end(), liberties.begin(), liberties.begin() + 2);
    return Ladder::unknown;
}

/// If extending the chain is all that its owner has left to try, this gives `liberties_after_extending`.
std::size_t LadderReader::glance_at_last_try() {
    if (!path_.back().owner_moves || tries_.size() != path_.back().first_try + 1) return kNotPlain;
    return liberties_after_extending(*board_, board_->chain_at(stone_), tried_.emplace_back(tries_.back()));
}

/// Returns false if the last ply has no try left that counts.
bool LadderReader::play_next_try(bool minds_ko) {
    const Ply ply = path_.back();
    while (tries_.size() > ply.first_try) {
        const Move move{tried_.emplace_back(tries_.back()), ply.owner_moves ? owner_ : opponent(owner_)};
        tries_.pop_back();
        if (!board_->try_move(move, minds_ko)) continue;
        // A ladder that hangs on a ko does not work.
        if (ply.owner_moves || !board_->has_taken_ko(move.point)) return true;
        board_->undo();
    }
    return false;
}

/// The last reading has looked at the chains on and beside its moves, at the chains beside those, and at the points
/// around them all.
PointSet LadderReader::area_of_reading() const {
    PointSet moves;
    moves.insert(stone_);
    for (const Point point : tried_) moves.insert(point);
    const PointSet beside_moves = board_->chains_touching(moves);
    return (board_->chains_touching(beside_moves) |= moves).with_neighbours();
}

PerColor<PointSet> LadderReader::stones_in(const PointSet& area) {
    PerColor<PointSet> stones = (position_ ? *position_ : position_.emplace(board_->position())).stones;
    for (const Color color : kColors) stones[color] &= area;
    return stones;
}

}  // namespace sgftally
