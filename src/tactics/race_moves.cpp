#include "tactics/race_moves.hpp"

#include "tactics/life.hpp"

namespace sgftally {
namespace {

struct RaceSettings {
    /// The target has got away once it has gained so many liberties. Within a race, a large eye or a connection gains
    /// up to seven. A siege asks only whether it is shut in, and three more show a way out.
    int gain_to_escape_race = 8;
    int gain_to_escape_siege = 3;
    /// An eye is worth the shared liberties, so a move that makes or prevents one ranks like winning two liberties.
    int rank_for_eye = 60;
    /// Other moves inside an eye come after the outside liberties.
    int rank_inside_eye = -8;
};

constexpr RaceSettings kRace;
/// Liberties are counted only so far. That is the most with which a race starts, and the gain to escape.
constexpr int kMostLiberties = 32;

}  // namespace

Point RaceMoves::PlainFills::next() const {
    if (outside != kPass) return outside;
    return eye != kPass ? eye : shared;
}

void RaceMoves::begin(const Board& board, const Fight& fight) {
    board_ = &board;
    fight_ = fight;
    moves_.watch(board, is_siege() ? PointSet{} : living_stones(board));
    const int gain = is_siege() ? kRace.gain_to_escape_siege : kRace.gain_to_escape_race;
    liberties_to_escape_ = std::min(liberties_at(fight.target) + gain, kMostLiberties);
}

int RaceMoves::liberties_at(Point stone) const {
    return static_cast<int>(board_->count_liberties(board_->chain_at(stone), kMostLiberties));
}

Candidates RaceMoves::generate(Color mover, int /*quiet_moves*/) {
    const Chain& target = board_->chain_at(fight_.target);
    const Chain& rival = board_->chain_at(fight_.rival);
    moves_.clear(mover, {&target, &rival});
    survey_ = {.mover = mover, .census = board_->census()};
    for (const Chain* const racer : {&target, &rival}) {
        const auto liberties = first_liberties<kMostLiberties>(*board_, *racer);
        survey_.liberty_count[racer->color()] = static_cast<int>(liberties.size());
        for (const Point point : liberties) survey_.liberties[racer->color()].insert(point);
    }

    const Prospects prospects = add_moves_round(target, rival);
    if (prospects.eyes > 1) return {.winner = kDefender};
    if (!is_siege()) add_moves_round(rival, target);
    const PlainFills& fills = survey_.fills;
    if (fills.next() != kPass) moves_.insist_on(fills.next());

    constexpr MoveList::NeighbourFights kWeakNeighbours{.most_liberties = kWeakLiberties};
    const bool has_very_weak_neighbour = moves_.add_neighbour_fights(target, kWeakNeighbours);
    if (is_siege() && !prospects.can_gain && !has_very_weak_neighbour) return {.winner = kAttacker};
    if (!is_siege()) moves_.add_neighbour_fights(rival, kWeakNeighbours);

    // To fill a liberty of the rival's at no cost is never worse than a pass. A shared liberty does cost one.
    const bool has_free_fill = fills.outside != kPass || fills.eye != kPass;
    return {.points = moves_.points(),
            .defender_may_pass = !target.in_atari() && !has_free_fill,
            .must_leave_atari = target.in_atari()};
}

/// Adds the moves on and round a racer's liberties, and notes the plain ones for whoever would fill them.
RaceMoves::Prospects RaceMoves::add_moves_round(const Chain& racer, const Chain& other_racer) {
    const auto is_other_racer = [&](Point point) { return &board_->chain_at(point) == &other_racer; };
    Prospects prospects;
    PointSet in_eyes;
    // In reading order, so that equal positions are reached in one way only.
    survey_.liberties[racer.color()].for_each([&](Point liberty) {
        if (in_eyes.contains(liberty)) return;
        const EyeSpace space = eye_space(*board_, racer, liberty);
        if (!space.empty() && std::ranges::none_of(space, is_other_racer)) {
            ++prospects.eyes;
            if (add_moves_in_eye(space, racer)) prospects.can_gain = true;
            for (const Point point : space) in_eyes.insert(point);
        } else if (!is_plain(liberty, racer, other_racer)) {
            prospects.can_gain = true;
            moves_.add_around(liberty);
        } else if (survey_.mover != racer.color()) {
            const bool is_shared = survey_.liberties[other_racer.color()].contains(liberty);
            Point& first = is_shared ? survey_.fills.shared : survey_.fills.outside;
            first = std::min(first, liberty);
        }
    });
    return prospects;
}

/// Whether the racer gains nothing by playing on the liberty, and the other side needs no preparation to fill it. So it
/// touches nothing but liberties of its own kind, the racers and strong chains of the other side's. An outside liberty
/// must touch such a chain, to be filled safely; a shared one must not, or to fill it would connect the other racer.
bool RaceMoves::is_plain(Point liberty, const Chain& racer, const Chain& other_racer) const {
    const PointSet& own_liberties = survey_.liberties[racer.color()];
    const PointSet& other_liberties = survey_.liberties[other_racer.color()];
    const bool is_shared = other_liberties.contains(liberty);
    bool touches_strong_enemy = false;
    bool touches_anything_else = false;
    board_->for_each_neighbour(liberty, [&](Point near) {
        const Chain& chain = board_->chain_at(near);
        if (&chain == &racer || &chain == &other_racer) return;
        if (chain.stones() == 0) {
            const bool is_same_kind = own_liberties.contains(near) && other_liberties.contains(near) == is_shared;
            if (!is_same_kind) touches_anything_else = true;
        } else if (chain.color() != racer.color() && moves_.has_more_liberties_than(chain, kWeakLiberties)) {
            touches_strong_enemy = true;
        } else {
            touches_anything_else = true;
        }
    });
    return !touches_anything_else && touches_strong_enemy != is_shared;
}

/// Returns whether the eye may yet become two.
bool RaceMoves::add_moves_in_eye(const EyeSpace& space, const Chain& racer) {
    const bool is_plain_eye = add_moves_in_plain_eye(space, racer);
    for (const Point point : space) {
        // Its owner plays inside only to divide it, which a point at the end of the shape cannot do.
        if (survey_.mover != racer.color() || neighbours_in(space, point) > 1) survey_.eye_points.insert(point);
        if (is_plain_eye) {
            moves_.exclude(point);
        } else {
            moves_.add(point);
        }
    }
    const std::optional<Point> vital = vital_point(space);
    if (vital) survey_.vital_points.insert(*vital);
    return !is_plain_eye || (vital && board_->at(*vital) == Color::none);
}

/// A plain eye is a nakade, in which there is only one thing to do: take the vital point, and then fill all points but
/// one. Returns false, and adds nothing, for any other eye.
bool RaceMoves::add_moves_in_plain_eye(const EyeSpace& space, const Chain& racer) {
    const auto is_empty = [&](Point point) { return board_->at(point) == Color::none; };
    const auto is_corner = [last = board_->size().last_point()](Point point) {
        return (point.row == 0 || point.row == last.row) && (point.col == 0 || point.col == last.col);
    };
    // In a corner, stones inside an eye of four points or more have fewer liberties, which changes the count.
    if (!is_nakade(space) || (space.size() >= 4 && std::ranges::any_of(space, is_corner))) return false;

    EyeSpace empty;
    const Chain* inside = nullptr;
    for (const Point point : space) {
        if (is_empty(point)) {
            empty.push_back(point);
            continue;
        }
        // Stones that are not joined can be cut apart or taken one by one, which may make a second eye or a seki.
        if (inside != nullptr && inside != &board_->chain_at(point)) return false;
        inside = &board_->chain_at(point);
    }

    if (const std::optional<Point> vital = vital_point(space); vital && is_empty(*vital)) {
        if (inside != nullptr) return false;  // stones off the vital point may make a seki
        moves_.add(*vital);
        return true;
    }
    if (!can_fill_to_nakade(space, empty)) return false;
    if (empty.size() == 1) {
        moves_.add(*empty.begin());
        return true;
    }

    const auto keeps_it_plain = [&](Point point) {
        bool joins = inside == nullptr;
        board_->for_each_neighbour(point, [&](Point near) { joins = joins || &board_->chain_at(near) == inside; });
        return joins && can_fill_to_nakade(space, empty.without(point));
    };
    const Point* const next = std::ranges::find_if(empty, keeps_it_plain);
    if (next == empty.end()) return false;
    if (survey_.mover != racer.color()) survey_.fills.eye = *next;
    return true;
}

/// Whether the stone just played belongs to a racer, and has closed an eye of it.
bool RaceMoves::has_closed_eye(Point played) const {
    const Chain& racer = board_->chain_at(racer_of(survey_.mover));
    if (&board_->chain_at(played) != &racer) return false;
    bool has_closed = false;
    board_->for_each_neighbour(played, [&](Point near) {
        if (has_closed || board_->at(near) != Color::none) return;
        const EyeSpace space = eye_space(*board_, racer, near);
        if (space.empty()) return;
        // It was no eye before if the stone has a side outside it.
        board_->for_each_neighbour(played, [&](Point other) {
            if (board_->at(other) != survey_.mover && !space.contains(other)) has_closed = true;
        });
    });
    return has_closed;
}

/// Those of one side's racer. They are counted again only where the move may have done more than fill one.
int RaceMoves::liberties_after(Point played, const MoveEffect& effect, Color color) const {
    const Point racer = racer_of(color);
    if (effect.captures || &board_->chain_at(racer) == &board_->chain_at(played)) return liberties_at(racer);
    return survey_.liberty_count[color] - (survey_.liberties[color].contains(played) ? 1 : 0);
}

std::optional<MoveRating> RaceMoves::rate(Point point) const {
    const Color mover = survey_.mover;
    MoveEffect effect(*board_, survey_.census, point);
    const auto win_or_drop = [](bool wins) { return wins ? std::optional(kWinningMove) : std::nullopt; };
    if (board_->at(fight_.target) != kDefender) return win_or_drop(!effect.is_snapback);
    if (board_->at(fight_.rival) != kAttacker) return win_or_drop(!is_siege() && !effect.is_snapback);

    PerColor<int> liberties;
    for (const Color color : kColors) liberties[color] = liberties_after(point, effect, color);
    if (liberties[kDefender] >= liberties_to_escape_) return win_or_drop(mover == kDefender);
    effect.liberties_gained = liberties[mover] - survey_.liberty_count[mover];
    effect.liberties_taken = survey_.liberty_count[opponent(mover)] - liberties[opponent(mover)];

    const bool only_attacks = effect.liberties_taken > 0 && effect.liberties_gained <= 0 && !effect.captures;
    if (is_siege() && mover == kDefender && only_attacks) return std::nullopt;
    if (survey_.vital_points.contains(point) || has_closed_eye(point))
        return MoveRating{.rank = effect.rank() + kRace.rank_for_eye};
    if (survey_.eye_points.contains(point)) return MoveRating{.rank = effect.rank() + kRace.rank_inside_eye};
    const bool is_quiet = effect.liberties_taken <= 0 && effect.liberties_gained <= 0 && !effect.captures &&
                          !effect.saves_from_atari && !effect.gives_atari;
    return MoveRating{.rank = effect.rank(), .quiet_moves_needed = is_quiet ? 1 : 0};
}

}  // namespace sgftally
