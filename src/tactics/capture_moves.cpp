#include "tactics/capture_moves.hpp"

namespace sgftally {
namespace {

/// With no quiet move to spare the attacker only fills liberties, and with one it stays close to the target. With this
/// many it has all the moves that the defender has.
constexpr int kSpareForAllMoves = 2;
/// Added to the rank of a move on a liberty, for each side of it on which the target could have gone on.
constexpr int kRankPerOpenSide = 6;

/// From two liberties on, every move of the attacker's is an atari. Those before that count as quiet.
int quiet_moves_to_fill(int liberties) { return liberties - 2; }

}  // namespace

void CaptureMoves::begin(const Board& board, const Fight& fight) {
    board_ = &board;
    target_ = fight.target;
    has_wide_defence_ = fight.has_wide_defence;
    moves_.watch(board, {});
}

int CaptureMoves::target_liberties() const {
    return static_cast<int>(board_->count_liberties(board_->chain_at(target_), kLibertiesToEscape));
}

PerColor<int> CaptureMoves::quiet_moves_at(int level) const {
    PerColor<int> moves;
    moves[kAttacker] = level + std::max(quiet_moves_to_fill(target_liberties()), 0);
    return moves;
}

Candidates CaptureMoves::generate(Color mover, int quiet_moves) {
    const Chain& target = board_->chain_at(target_);
    const auto liberties = first_liberties<kLibertiesToEscape - 1>(*board_, target);
    mover_ = mover;
    census_ = board_->census();
    liberties_ = static_cast<int>(liberties.size());
    moves_.clear(mover, {&target});

    // A single stone in atari may be safe all the same, by a snapback or in a ko.
    if (target.in_atari() && target.stones() > 1) {
        if (mover == kDefender) {
            moves_.add_ways_out(target);
        } else {
            moves_.add(board_->last_liberty(target));
        }
        return {.points = moves_.points(), .must_leave_atari = true};
    }

    const bool counts_quiet_moves = mover == kAttacker && !target.in_atari();
    const int spare = counts_quiet_moves ? quiet_moves - quiet_moves_to_fill(liberties_) : kSpareForAllMoves;
    for (const Point point : liberties) moves_.add(point);
    if (spare > 0) {
        for (const Point point : liberties) moves_.add_around(point);
    }
    if (spare >= kSpareForAllMoves) {
        // A neighbour can be raced if it has at most one liberty more than the target.
        const std::size_t most = std::min<std::size_t>(liberties.size() + 1, kLibertiesToEscape - 1);
        moves_.add_neighbour_fights(target, {.most_liberties = most, .with_nets = true});
        if (mover == kDefender && has_wide_defence_) moves_.add_indirect_defences(target);
    } else if (spare > 0) {
        moves_.add_neighbour_fights(target, {.most_liberties = 2});
    }
    return {.points = moves_.points(), .defender_may_pass = true, .is_incomplete = spare < kSpareForAllMoves};
}

/// The sides of a filled liberty on which the target could have gone on.
int CaptureMoves::room_beyond(Point filled) const {
    int sides = 0;
    board_->for_each_neighbour(filled, [&](Point near) {
        const bool is_target = &board_->chain_at(near) == &board_->chain_at(target_);
        if (board_->at(near) != kAttacker && !is_target) ++sides;
    });
    return sides;
}

std::optional<MoveRating> CaptureMoves::rate(Point point) const {
    MoveEffect effect(*board_, census_, point);
    if (board_->at(target_) != kDefender) return effect.is_snapback ? std::nullopt : std::optional(kWinningMove);
    const int liberties = target_liberties();
    if (liberties >= kLibertiesToEscape) return mover_ == kDefender ? std::optional(kWinningMove) : std::nullopt;

    if (mover_ == kDefender) {
        effect.liberties_gained = liberties - liberties_;
        return MoveRating{.rank = effect.rank(),
                          .is_forcing = effect.gives_atari || effect.captures,
                          .quiet_moves_to_capture = quiet_moves_to_fill(liberties)};
    }
    effect.liberties_taken = liberties_ - liberties;
    const int bonus = effect.liberties_taken > 0 ? kRankPerOpenSide * room_beyond(point) : 0;
    return MoveRating{.rank = effect.rank() + bonus, .quiet_moves_needed = liberties - 1};
}

}  // namespace sgftally
