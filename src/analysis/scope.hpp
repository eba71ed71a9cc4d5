// Which part of a game a command is about.
#pragma once

#include "analysis/game.hpp"
#include "go/crop.hpp"

namespace sgftally {

/// Both ends are included.
struct MoveRange {
    static constexpr std::uint64_t kEnd = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t first = 0;
    std::uint64_t last = kEnd;

    static constexpr MoveRange last_move() { return {kEnd, kEnd}; }

    [[nodiscard]] bool is_single() const { return first == last; }
    [[nodiscard]] bool contains(std::uint64_t move) const { return move >= first && move <= last; }

    /// With `last_move` as the number that it stands for in this line.
    [[nodiscard]] MoveRange in(const Line& line) const {
        return first == kEnd ? MoveRange{line.moves, line.moves} : *this;
    }
};

struct Scope {
    static constexpr std::uint64_t kAllVariations = std::numeric_limits<std::uint64_t>::max();

    MoveRange moves{};
    std::uint64_t variation = 0;

    [[nodiscard]] bool has_all_variations() const { return variation == kAllVariations; }

    /// The line that stands for the game: the chosen one, or the main one among all.
    [[nodiscard]] std::uint64_t leading_line() const { return has_all_variations() ? 0 : variation; }
};

/// For commands that have nothing to give otherwise: throws `bad-selection` unless the game has the one variation
/// and the first move of the scope.
void require_scope(const Game& game, const Scope& scope);

/// The whole board without a crop. `points` are those that `auto` must show. Throws `bad-selection` if it is off the
/// board.
Region require_region(const std::optional<Crop>& crop, Size board, const PointSet& points);

}  // namespace sgftally
