#pragma once

#include "tactics/eyes.hpp"
#include "tactics/move_generator.hpp"
#include "tactics/move_list.hpp"

namespace sgftally {

/// The moves of a race or a siege. The two chains at stake, the target and the attacker's rival, are called racers.
///
/// Most liberties of a racer are plain: it gains nothing by playing there, and the other side can fill them at once. To
/// fill one of those is the same as to fill another. So only the next in the proper order is a candidate: outside
/// liberties first, then those in an eye, and shared ones last. Counting a race out then takes one line of play, and
/// the search branches only where something is to be gained.
class RaceMoves final : public MoveGenerator {
public:
    void begin(const Board& board, const Fight& fight) override;
    [[nodiscard]] bool has_escaped() const override { return liberties_at(fight_.target) >= liberties_to_escape_; }
    [[nodiscard]] PerColor<int> quiet_moves_at(int level) const override { return {{level, level}}; }
    Candidates generate(Color mover, int quiet_moves) override;
    [[nodiscard]] std::optional<MoveRating> rate(Point point) const override;

private:
    /// The first plain liberty of each kind that the mover can fill, or a pass if there is none.
    struct PlainFills {
        Point outside = kPass;
        Point eye = kPass;
        Point shared = kPass;

        [[nodiscard]] Point next() const;
    };

    /// What a racer has besides plain liberties.
    struct Prospects {
        int eyes = 0;
        bool can_gain = false;  ///< a liberty, or a second eye
    };

    /// What `generate` has found out about a position, and `rate` compares with.
    struct Survey {
        Color mover = Color::none;
        Census census{};
        PerColor<PointSet> liberties{};  ///< of each side's racer
        PerColor<int> liberty_count{};
        PlainFills fills{};
        PointSet vital_points{};  ///< of the racers' eyes
        PointSet eye_points{};    ///< the other points of those eyes on which the mover may have reason to play
    };

    [[nodiscard]] bool is_siege() const { return fight_.kind == Fight::Kind::siege; }
    [[nodiscard]] Point racer_of(Color color) const { return color == kAttacker ? fight_.rival : fight_.target; }
    [[nodiscard]] int liberties_at(Point stone) const;
    [[nodiscard]] int liberties_after(Point played, const MoveEffect& effect, Color color) const;
    [[nodiscard]] bool is_plain(Point liberty, const Chain& racer, const Chain& other_racer) const;
    [[nodiscard]] bool has_closed_eye(Point played) const;

    Prospects add_moves_round(const Chain& racer, const Chain& other_racer);
    bool add_moves_in_eye(const EyeSpace& space, const Chain& racer);
    bool add_moves_in_plain_eye(const EyeSpace& space, const Chain& racer);

    const Board* board_ = nullptr;
    Fight fight_{};
    int liberties_to_escape_ = 0;
    MoveList moves_;
    Survey survey_;
};

}  // namespace sgftally
