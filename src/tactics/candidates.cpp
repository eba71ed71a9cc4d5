#include "tactics/candidates.hpp"

#include "tactics/life.hpp"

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

void Candidates::begin(const Board& board, const Fight& fight) {
    board_ = &board;
    fight_ = fight;
    living_ = fight.kind == Fight::Kind::race ? living_stones(board) : PointSet{};
    const int gain = fight.kind == Fight::Kind::race ? 8 : 3;
    escape_ = is_capture() ? 5 : std::min(liberties_at(fight.target) + gain, kMostLiberties);
}

PerColor<std::uint8_t> Candidates::quiet_moves_at(int level) const {
    const int to_reach_atari = is_capture() ? std::max(liberties_at(fight_.target) - 2, 0) : 0;
    return {{static_cast<std::uint8_t>(level + to_reach_atari), static_cast<std::uint8_t>(is_capture() ? 0 : level)}};
}

int Candidates::liberties_at(Point stone) const {
    return static_cast<int>(board_->count_liberties(board_->chain_at(stone), is_capture() ? 5 : kMostLiberties));
}

auto Candidates::liberties_of(const Chain& chain, std::size_t most) const -> FewPoints<kMostLiberties> {
    FewPoints<kMostLiberties> liberties;
    liberties.count = board_->count_liberties(chain, most, liberties.points.data());
    return liberties;
}

bool Candidates::is_strong(const Chain& chain, std::size_t most_liberties) const {
    return living_.contains(chain.first_stone()) || board_->count_liberties(chain, most_liberties + 1) > most_liberties;
}

std::optional<Color> Candidates::find(Color mover, int quiet_moves) {
    mover_ = mover;
    spare_ = kSpareForAll;
    census_ = board_->census();
    points_.clear();
    added_ = {};
    fills_ = {};
    const Chain& target = board_->chain_at(fight_.target);
    seen_.assign(1, &target);
    if (is_capture()) {
        add_for_capture(target, quiet_moves);
        return std::nullopt;
    }
    const Chain& guard = board_->chain_at(fight_.guard);
    seen_.push_back(&guard);
    vital_ = in_eye_ = {};
    for (const Chain* const chain : {&target, &guard}) {
        const FewPoints<kMostLiberties> liberties = liberties_of(*chain, kMostLiberties);
        had_[chain->color()] = static_cast<int>(liberties.size());
        liberties_[chain->color()] = {};
        for (const Point point : liberties) liberties_[chain->color()].insert(point);
    }
    const bool is_race = fight_.kind == Fight::Kind::race;
    const Prospects prospects = add_for_racer(target, guard);
    if (prospects.eyes > 1) return kDefender;
    if (is_race) add_for_racer(guard, target);
    const Point fill = fills_.outside != kPass ? fills_.outside : (fills_.eye != kPass ? fills_.eye : fills_.shared);
    if (fill != kPass && std::ranges::count(points_, fill) == 0) points_.push_back(fill);
    if (fill != kPass) added_.insert(fill);
    const bool has_weak_neighbour = add_fights_of_neighbours(target, 3);
    if (is_race) add_fights_of_neighbours(guard, 3);
    return is_race || prospects.can_gain || has_weak_neighbour ? std::nullopt : std::optional(kAttacker);
}

void Candidates::add(Point point) {
    if (board_->at(point) != Color::none || added_.contains(point)) return;
    added_.insert(point);
    points_.push_back(point);
}

void Candidates::add_liberties(const Chain& chain) {
    for (const Point point : liberties_of(chain, 4)) add(point);
}

/// Adds a liberty and the points beside it, which make nets, jumps and eyes. It also adds the liberties of the weak
/// chains there, which may be joined, or must be before the liberty can be filled.
void Candidates::add_around(Point liberty) {
    add(liberty);
    board_->for_each_neighbour(liberty, [&](Point near) {
        const Chain& chain = board_->chain_at(near);
        if (chain.stones() == 0) return add(near);
        if (std::ranges::count(seen_, &chain) == 0 && !is_strong(chain, 3)) add_liberties(chain);
    });
}

/// Adds the moves that attack or strengthen the chain's weak neighbours. Returns whether one has two liberties or one.
bool Candidates::add_fights_of_neighbours(const Chain& chain, std::size_t most_liberties) {
    bool has_weak_one = false;
    for_each_enemy(*board_, chain, [&](const Chain& neighbour) {
        if (std::ranges::count(seen_, &neighbour) > 0) return;
        seen_.push_back(&neighbour);
        if (is_strong(neighbour, most_liberties)) return;
        add_liberties(neighbour);
        if (is_strong(neighbour, 2)) return;
        has_weak_one = true;
        for (const Point point : liberties_of(neighbour, 2)) {
            if (is_capture() && !has_left_out() && !neighbour.in_atari()) add_around(point);
            board_->for_each_chain_round(point, [&](const Chain& near) {
                if (near.stones() > 0 && near.color() == mover_ && !is_strong(near, 2)) add_liberties(near);
            });
        }
        for_each_enemy(*board_, neighbour, [&](const Chain& beyond) {
            if (beyond.in_atari()) add_liberties(beyond);
        });
    });
    return has_weak_one;
}

void Candidates::add_for_capture(const Chain& target, int quiet_moves) {
    const FewPoints<kMostLiberties> liberties = liberties_of(target, 4);
    had_ = {{0, static_cast<int>(liberties.size())}};
    if (must_answer() && mover_ == kDefender) return board_->add_ways_out(target, points_);
    for (const Point point : liberties) add(point);
    if (mover_ == kAttacker && !target.in_atari()) spare_ = quiet_moves - (had_[kDefender] - 2);
    if (must_answer() || spare_ < 1) return;
    for (const Point point : liberties) add_around(point);
    add_fights_of_neighbours(target, has_left_out() ? 2 : std::min<std::size_t>(liberties.size() + 1, 4));
}

/// Whether the chain gains nothing by playing on the liberty, and the other side needs no preparation to fill it.
bool Candidates::is_plain(Point liberty, const Chain& chain, const Chain& rival) const {
    const bool is_shared = liberties_[rival.color()].contains(liberty);
    bool has_wall = false;
    bool has_other_side = false;
    board_->for_each_neighbour(liberty, [&](Point near) {
        const Chain& other = board_->chain_at(near);
        if (other.stones() == 0) {
            if (!liberties_[chain.color()].contains(near) || liberties_[rival.color()].contains(near) != is_shared)
                has_other_side = true;
        } else if (&other != &chain && &other != &rival) {
            has_wall = true;
            if (other.color() != rival.color() || !is_strong(other, 3)) has_other_side = true;
        }
    });
    return !has_other_side && has_wall != is_shared;
}

/// Returns false, and adds nothing, if the eye may yet become two or a seki in other ways than by its vital point.
bool Candidates::add_plain_eye(const EyeSpace& space, const Chain& chain) {
    const auto is_empty = [&](Point point) { return board_->at(point) == Color::none; };
    const auto is_corner = [last = board_->size().last_point()](Point point) {
        return (point.row == 0 || point.row == last.row) && (point.col == 0 || point.col == last.col);
    };
    // In a corner the stones inside have fewer liberties, which changes the count.
    if (!is_nakade(space) || (space.size() > 3 && std::ranges::any_of(space, is_corner))) return false;
    const auto empty = static_cast<std::size_t>(std::ranges::count_if(space, is_empty));
    const std::optional<Point> vital = vital_point(space);
    if (vital && is_empty(*vital)) {
        if (empty == space.size()) add(*vital);
        return empty == space.size();
    }
    // The stones inside must come to a nakade, so one point is left for last.
    const Point* const last = std::ranges::find_if(space, [&](Point point) {
        EyeSpace rest;
        for (const Point other : space) {
            if (other != point) rest.push_back(other);
        }
        return is_empty(point) && is_nakade(rest);
    });
    if (last == space.end()) return false;
    if (empty == 1) {
        add(*last);
    } else if (mover_ != chain.color()) {
        fills_.eye = *std::ranges::find_if(space, [&](Point point) { return is_empty(point) && point != *last; });
    }
    return true;
}

/// Returns whether the eye may yet become two.
bool Candidates::add_eye(const EyeSpace& space, const Chain& chain) {
    const bool is_plain_eye = add_plain_eye(space, chain);
    for (const Point point : space) {
        if (mover_ != chain.color() || neighbours_in(space, point) > 1) in_eye_.insert(point);
        is_plain_eye ? added_.insert(point) : add(point);
    }
    const std::optional<Point> vital = vital_point(space);
    if (vital) vital_.insert(*vital);
    return !is_plain_eye || (vital && board_->at(*vital) == Color::none);
}

Candidates::Prospects Candidates::add_for_racer(const Chain& chain, const Chain& rival) {
    Prospects prospects;
    PointSet in_eyes;
    // In reading order, so that equal positions are reached in one way only.
    liberties_[chain.color()].for_each([&](Point liberty) {
        if (in_eyes.contains(liberty)) return;
        const EyeSpace space = eye_space(*board_, chain, liberty);
        if (space.empty() || std::ranges::any_of(space, [&](Point at) { return &board_->chain_at(at) == &rival; })) {
            if (!is_plain(liberty, chain, rival)) {
                prospects.can_gain = true;
                return add_around(liberty);
            }
            Point& fill = liberties_[rival.color()].contains(liberty) ? fills_.shared : fills_.outside;
            if (mover_ != chain.color()) fill = std::min(fill, liberty);
            return;
        }
        ++prospects.eyes;
        if (add_eye(space, chain)) prospects.can_gain = true;
        for (const Point point : space) in_eyes.insert(point);
    });
    return prospects;
}

/// Whether the stone just played belongs to a racer, and has closed an eye of it.
bool Candidates::makes_eye(Point point) const {
    const Chain& chain = board_->chain_at(point);
    if (&chain != &board_->chain_at(mover_ == kAttacker ? fight_.guard : fight_.target)) return false;
    bool has_closed = false;
    board_->for_each_neighbour(point, [&](Point near) {
        if (has_closed || board_->at(near) != Color::none) return;
        const EyeSpace space = eye_space(*board_, chain, near);
        // It was no eye before if the stone has a side outside it.
        board_->for_each_neighbour(point, [&](Point other) {
            if (!space.empty() && board_->at(other) != mover_ && !space.contains(other)) has_closed = true;
        });
    });
    return has_closed;
}

std::optional<Try> Candidates::judge(Point point) const {
    constexpr Try kDecisive{.rank = 500, .decides = true};
    const Color other = opponent(mover_);
    const Census census = board_->census();
    const Chain& played = board_->chain_at(point);
    const std::uint64_t taken = census.prisoners[mover_] - census_.prisoners[mover_];
    const auto if_useful = [&](bool is_useful) { return is_useful ? std::optional(kDecisive) : std::nullopt; };
    const bool is_snapback = taken == 1 && played.in_atari() && played.stones() > 1;
    if (board_->at(fight_.target) != kDefender) return if_useful(!is_snapback);
    if (!is_capture() && board_->at(fight_.guard) != kAttacker) return if_useful(fight_.kind == Fight::Kind::race);

    const auto liberties_now = [&](Point stone, Color color) {
        if (is_capture() || taken > 0 || &board_->chain_at(stone) == &played) return liberties_at(stone);
        return had_[color] - int{liberties_[color].contains(point)};
    };
    const PerColor<int> has{
        {is_capture() ? 0 : liberties_now(fight_.guard, kAttacker), liberties_now(fight_.target, kDefender)}};
    if (has[kDefender] >= escape_) return if_useful(mover_ == kDefender);

    const Effect effect{has[mover_] - had_[mover_], had_[other] - has[other], taken > 0,
                        census.chains_in_atari[other] > census_.chains_in_atari[other],
                        census.chains_in_atari[mover_] < census_.chains_in_atari[mover_]};
    const auto liberties = static_cast<int>(board_->count_liberties(played, 4));
    const int rank = (30 * (effect.gain + effect.harm)) + (25 * (int{effect.takes} + int{effect.saves})) +
                     (12 * int{effect.gives_atari}) + (liberties == 1 ? -25 : liberties);
    return is_capture() ? judge_in_capture(point, effect, rank) : judge_in_race(point, effect, rank);
}

Try Candidates::judge_in_capture(Point point, const Effect& effect, int rank) const {
    const int liberties = had_[kDefender] + effect.gain;
    if (mover_ == kDefender)
        return {.rank = rank, .delays = effect.gives_atari || effect.takes, .attack_needs = liberties - 2};
    // The liberty to fill first is the one by which the target would gain most.
    board_->for_each_neighbour(point, [&](Point near) {
        const bool is_target = &board_->chain_at(near) == &board_->chain_at(fight_.target);
        if (effect.harm > 0 && board_->at(near) != kAttacker && !is_target) rank += 6;
    });
    return {rank, had_[kDefender] - effect.harm - 1};
}

std::optional<Try> Candidates::judge_in_race(Point point, const Effect& effect, int rank) const {
    const auto [gain, harm, takes, gives_atari, saves] = effect;
    const bool must_spare_guard = fight_.kind == Fight::Kind::siege && mover_ == kDefender;
    if (must_spare_guard && harm > 0 && gain <= 0 && !takes) return std::nullopt;
    if (vital_.contains(point) || makes_eye(point)) return Try{rank + 60};
    if (in_eye_.contains(point)) return Try{rank - 8};
    return Try{rank, harm > 0 || gain > 0 || takes || saves || gives_atari ? 0 : 1};
}

}  // namespace sgftally
