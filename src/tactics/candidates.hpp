// What the reader knows of Go: the moves that are worth trying in a fight, and how likely each is.
#pragma once

#include "tactics/eyes.hpp"
#include "tactics/fight.hpp"

namespace sgftally {

// The reader swaps the colours where it must.
inline constexpr Color kAttacker = Color::black;
inline constexpr Color kDefender = Color::white;

/// What a first look says of a move.
struct Try {
    int rank = 0;                ///< the higher, the likelier
    int quiet_moves_needed = 0;  ///< this one, if it is quiet, and those that must follow
    bool decides = false;        ///< it wins the fight at once
    bool delays = false;         ///< a forcing move of the defender's, which must not push the capture out of sight
    int attack_needs = 0;        ///< after the defender's move, the fewest quiet moves with which it can be taken
};

/// Finds the moves of one position after another. In a race, most liberties are plain: to fill one is the same as to
/// fill another. Of those it gives only the next in the proper order, outside before the eye and shared ones last, so
/// that counting them out takes one line of play.
class Candidates {
public:
    void begin(const Board& board, const Fight& fight);

    [[nodiscard]] bool has_escaped() const { return liberties_at(fight_.target) >= escape_; }
    [[nodiscard]] PerColor<std::uint8_t> quiet_moves_at(int level) const;

    /// Looks at the board, for the side to move, which has so many quiet moves left. Returns the winner, if that is
    /// plain without a move.
    std::optional<Color> find(Color mover, int quiet_moves);
    /// Whether more quiet moves would have brought more points.
    [[nodiscard]] bool has_left_out() const { return spare_ < kSpareForAll; }

    /// A pass is not among them.
    [[nodiscard]] std::span<const Point> points() const { return points_; }
    /// For the defender. To fill a liberty of the attacker's at no cost is never worse than a pass.
    [[nodiscard]] bool may_pass() const { return !must_answer() && fills_.outside == kPass && fills_.eye == kPass; }
    [[nodiscard]] bool is_target_in_atari() const { return board_->chain_at(fight_.target).in_atari(); }
    /// Whether the target is lost unless it gets out of atari. A single stone may be safe by a snapback, or in a ko.
    [[nodiscard]] bool must_answer() const {
        const Chain& target = board_->chain_at(fight_.target);
        return target.in_atari() && (target.stones() > 1 || !is_capture());
    }

    /// For one of the points, just after it has been played. Nothing if it is of no use.
    [[nodiscard]] std::optional<Try> judge(Point point) const;

private:
    /// A chain with so many liberties is in no race.
    static constexpr int kMostLiberties = 32;
    /// With no quiet move to spare the attacker fills liberties, and with one it stays close to the target.
    static constexpr int kSpareForAll = 2;

    /// The first of each kind among the plain liberties of the racer that is not to move.
    struct Fills {
        Point outside = kPass;
        Point eye = kPass;
        Point shared = kPass;
    };

    /// What a move has done.
    struct Effect {
        int gain;  ///< of liberties, for the mover's chain in the fight
        int harm;  ///< to the other side's
        bool takes;
        bool gives_atari;
        bool saves;  ///< a chain from atari
    };

    struct Prospects {
        int eyes = 0;
        bool can_gain = false;  ///< a liberty, or a second eye
    };

    [[nodiscard]] bool is_capture() const { return fight_.kind == Fight::Kind::capture; }
    [[nodiscard]] int liberties_at(Point stone) const;
    [[nodiscard]] FewPoints<kMostLiberties> liberties_of(const Chain& chain, std::size_t most) const;
    [[nodiscard]] bool is_strong(const Chain& chain, std::size_t most_liberties) const;
    [[nodiscard]] bool is_plain(Point liberty, const Chain& chain, const Chain& rival) const;
    [[nodiscard]] bool makes_eye(Point point) const;
    [[nodiscard]] Try judge_in_capture(Point point, const Effect& effect, int rank) const;
    [[nodiscard]] std::optional<Try> judge_in_race(Point point, const Effect& effect, int rank) const;

    void add(Point point);
    void add_liberties(const Chain& chain);
    void add_around(Point liberty);
    bool add_fights_of_neighbours(const Chain& chain, std::size_t most_liberties);
    void add_for_capture(const Chain& target, int quiet_moves);
    Prospects add_for_racer(const Chain& chain, const Chain& rival);
    bool add_eye(const EyeSpace& space, const Chain& chain);
    bool add_plain_eye(const EyeSpace& space, const Chain& chain);

    const Board* board_ = nullptr;
    Fight fight_{};
    PointSet living_;  ///< stones that can never be taken
    int escape_ = 0;   ///< the liberties with which the target has got away

    // The position that has been looked at.
    Color mover_ = Color::none;
    int spare_ = 0;  ///< the quiet moves that the attacker has beyond those that it needs to reach atari
    Census census_;
    PerColor<int> had_;             ///< the liberties of the guard and of the target
    PerColor<PointSet> liberties_;  ///< the same as points, in a race
    Fills fills_;
    PointSet vital_;   ///< the vital points of the racers' eyes
    PointSet in_eye_;  ///< the points of those eyes that may matter
    std::vector<Point> points_;
    PointSet added_;  ///< or ruled out
    std::vector<const Chain*> seen_;
};

}  // namespace sgftally
