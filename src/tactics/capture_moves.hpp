#pragma once

#include "tactics/move_generator.hpp"
#include "tactics/move_list.hpp"

namespace sgftally {

/// The moves of a `Fight::Kind::capture`: the target's liberties, the points round them, and the fights of its weak
/// neighbours. The fewer quiet moves the attacker has to spare, the closer it stays to the target.
class CaptureMoves final : public MoveGenerator {
public:
    void begin(const Board& board, const Fight& fight) override;
    [[nodiscard]] bool has_escaped() const override { return target_liberties() >= kLibertiesToEscape; }
    [[nodiscard]] PerColor<int> quiet_moves_at(int level) const override;
    Candidates generate(Color mover, int quiet_moves) override;
    [[nodiscard]] std::optional<MoveRating> rate(Point point) const override;

private:
    [[nodiscard]] int target_liberties() const;
    [[nodiscard]] int room_beyond(Point filled) const;

    const Board* board_ = nullptr;
    Point target_;
    bool has_wide_defence_ = false;
    MoveList moves_;

    // The position of the last `generate`.
    Color mover_ = Color::none;
    Census census_;
    int liberties_ = 0;  ///< the target's
};

}  // namespace sgftally
