#include "analysis/ladder.hpp"

#include <algorithm>
#include <tuple>

namespace sgftally {

Ladder LadderReader::read(const Board& board, const Chain& chain) {
    constexpr int kMostPositions = 10'000;
    std::array<Point, 3> liberties;
    const std::size_t count = board.find_liberties(chain, liberties);
    if (count != 1 && count != 2) return Ladder::unknown;
    stone_ = chain.first_stone();
    owner_ = chain.color();
    path_.front().board = &board;
    path_.front().owner_moves = count == 1;

    std::size_t depth = 0;
    Ladder verdict = open(path_.front());
    for (int positions = 1; positions <= kMostPositions;) {
        if (verdict == Ladder::unknown) {
            if (depth + 1 == path_.size()) path_.emplace_back();
            if (try_next(path_[depth], path_[depth + 1], depth == 0)) {
                verdict = open(path_[++depth]);
                ++positions;
            } else {
                verdict = path_[depth].owner_moves ? Ladder::caught : Ladder::escapes;
            }
        } else if (depth == 0) {
            return verdict;
        } else if ((verdict == Ladder::escapes) != path_[--depth].owner_moves) {
            verdict = Ladder::unknown;  // that try has failed, and there may be another
        }
    }
    return Ladder::unknown;
}

Ladder LadderReader::open(Ply& ply) const {
    const Board& board = *ply.board;
    const Chain& chain = board.chain_at(stone_);
    std::array<Point, 3> liberties;
    ply.tries.clear();
    if (!ply.owner_moves) {
        const std::size_t count = board.find_liberties(chain, liberties);
        if (count != 2) return count < 2 ? Ladder::caught : Ladder::escapes;
        ply.tries.assign(liberties.begin(), liberties.begin() + 2);
        return Ladder::unknown;
    }
    if (!chain.in_atari()) return Ladder::escapes;
    const auto try_liberty_of = [&](const Chain& in_atari) {
        std::ignore = board.find_liberties(in_atari, liberties);
        if (std::ranges::count(ply.tries, liberties[0]) == 0) ply.tries.push_back(liberties[0]);
    };
    try_liberty_of(chain);
    if (board.census().chains_in_atari[opponent(owner_)] == 0) return Ladder::unknown;
    board.for_each_stone(chain, [&](Point stone) {
        board.for_each_neighbour(stone, [&](Point near) {
            const Chain& other = board.chain_at(near);
            if (other.in_atari() && other.color() != owner_) try_liberty_of(other);
        });
    });
    return Ladder::unknown;
}

bool LadderReader::try_next(Ply& ply, Ply& next, bool is_start) const {
    while (!ply.tries.empty()) {
        const Move move{ply.tries.back(), ply.owner_moves ? owner_ : opponent(owner_)};
        ply.tries.pop_back();
        if (!ply.board->is_legal(move, !is_start)) continue;
        // The last try needs the position no more, and may take it.
        if (ply.tries.empty() && !is_start) {
            std::swap(next.own_board, ply.own_board);
        } else {
            next.own_board = *ply.board;
        }
        next.board = &next.own_board;
        next.owner_moves = !ply.owner_moves;
        const Step step = next.own_board.play(move);
        // A ladder that hangs on a ko does not work.
        if (ply.owner_moves || !next.own_board.has_taken_ko(step)) return true;
    }
    return false;
}

}  // namespace sgftally
