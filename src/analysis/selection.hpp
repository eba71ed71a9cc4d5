// Which part of a game a command is about.
#pragma once

#include "analysis/game.hpp"

namespace sgftally {

/// Both ends are included.
struct MoveRange {
    static constexpr std::uint64_t kEnd = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t first = 0;
    std::uint64_t last = kEnd;

    static constexpr MoveRange last_move() { return {kEnd, kEnd}; }

    [[nodiscard]] bool is_single() const { return first == last; }

    /// With `last_move` as the number that it stands for in this line.
    [[nodiscard]] MoveRange in(const Line& line) const {
        return first == kEnd ? MoveRange{line.moves, line.moves} : *this;
    }
};

struct Selection {
    static constexpr std::uint64_t kAllVariations = std::numeric_limits<std::uint64_t>::max();

    MoveRange moves{};
    std::uint64_t variation = 0;

    [[nodiscard]] bool has_all_variations() const { return variation == kAllVariations; }
};

/// For commands that have nothing to give otherwise: throws `bad-selection` unless the game has the one variation
/// and the first move that are selected.
void require_selection(const Game& game, const Selection& selection);

}  // namespace sgftally
