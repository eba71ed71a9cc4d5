#include "tactics/move_list.hpp"

namespace sgftally {
namespace {

/// Visits the other side's chains beside a chain, some more than once.
template <class Visit>
void for_each_enemy(const Board& board, const Chain& chain, const Visit& visit) {
    board.for_each_stone(chain, [&](Point stone) {
        board.for_each_neighbour(stone, [&](Point near) {
            if (board.at(near) == opponent(chain.color())) visit(board.chain_at(near));
        });
    });
}

}  // namespace

void MoveList::watch(const Board& board, const PointSet& immortal) {
    board_ = &board;
    immortal_ = immortal;
}

void MoveList::clear(Color mover, std::initializer_list<const Chain*> fighting) {
    mover_ = mover;
    points_.clear();
    handled_ = {};
    visited_.assign(fighting);
}

bool MoveList::has_more_liberties_than(const Chain& chain, std::size_t count) const {
    return immortal_.contains(chain.first_stone()) || board_->count_liberties(chain, count + 1) > count;
}

void MoveList::add(Point point) {
    if (board_->at(point) != Color::none || handled_.contains(point)) return;
    handled_.insert(point);
    points_.push_back(point);
}

void MoveList::insist_on(Point point) {
    if (std::ranges::count(points_, point) == 0) points_.push_back(point);
    handled_.insert(point);
}

void MoveList::add_liberties(const Chain& chain) {
    for (const Point point : first_liberties<kWeakLiberties + 1>(*board_, chain)) add(point);
}

void MoveList::add_around(Point liberty) {
    add(liberty);
    board_->for_each_neighbour(liberty, [&](Point near) {
        const Chain& chain = board_->chain_at(near);
        if (chain.stones() == 0) {
            add(near);
        } else if (std::ranges::count(visited_, &chain) == 0 && !has_more_liberties_than(chain, kWeakLiberties)) {
            add_liberties(chain);
        }
    });
}

bool MoveList::add_neighbour_fights(const Chain& chain, NeighbourFights wanted) {
    bool has_very_weak_one = false;
    for_each_enemy(*board_, chain, [&](const Chain& neighbour) {
        if (std::ranges::count(visited_, &neighbour) > 0) return;
        visited_.push_back(&neighbour);
        if (has_more_liberties_than(neighbour, wanted.most_liberties)) return;
        add_liberties(neighbour);
        if (has_more_liberties_than(neighbour, 2)) return;
        has_very_weak_one = true;
        add_fight_for_life(neighbour, wanted.with_nets);
    });
    return has_very_weak_one;
}

/// For a chain with two liberties or one, which the next move can threaten or take.
void MoveList::add_liberties_if_short(const Chain& chain) {
    if (chain.stones() > 0 && !has_more_liberties_than(chain, 2)) add_liberties(chain);
}

void MoveList::add_indirect_defences(const Chain& chain) {
    const auto add_if_short = [this](const Chain& other) { add_liberties_if_short(other); };
    for (const Point liberty : first_liberties<kWeakLiberties + 1>(*board_, chain)) {
        board_->for_each_neighbour(liberty, [&](Point near) {
            const Chain& other = board_->chain_at(near);
            if (other.stones() == 0) return board_->for_each_chain_round(near, add_if_short);
            const bool is_friend = &other != &chain && other.color() == chain.color();
            if (!is_friend || has_more_liberties_than(other, kWeakLiberties + 1)) return;
            add_liberties(other);
            for_each_enemy(*board_, other, add_if_short);
        });
    }
    for_each_enemy(*board_, chain, [&](const Chain& neighbour) {
        if (!has_more_liberties_than(neighbour, kWeakLiberties)) for_each_enemy(*board_, neighbour, add_if_short);
    });
}

/// A neighbour with two liberties or one may really be taken, so the moves that prepare or prevent that count too: the
/// mover's connections beside its liberties, and the captures by which it would get more.
void MoveList::add_fight_for_life(const Chain& neighbour, bool with_nets) {
    for (const Point point : first_liberties<2>(*board_, neighbour)) {
        if (with_nets && !neighbour.in_atari()) add_around(point);
        board_->for_each_chain_round(point, [&](const Chain& near) {
            if (near.color() == mover_) add_liberties_if_short(near);
        });
    }
    for_each_enemy(*board_, neighbour, [&](const Chain& beyond) {
        if (beyond.in_atari()) add_liberties(beyond);
    });
}

}  // namespace sgftally
