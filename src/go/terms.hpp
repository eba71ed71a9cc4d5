// What the count of a game needs besides its position.
#pragma once

#include "go/position.hpp"

#include <optional>

namespace sgftally {

/// The ways to count. All but the first are by area, and differ in what White gets for a handicap.
enum class Rules : std::uint8_t {
    japanese,
    chinese,     ///< a point for each handicap stone
    aga,         ///< one point fewer
    plain_area,  ///< nothing: New Zealand, Ing and Tromp-Taylor
};

struct Terms {
    Rules rules = Rules::japanese;
    double komi = 0;
    int handicap = 0;
    std::optional<PointSet> dead{};  ///< a stone of each dead chain, if they are given
    PerColor<PointSet> marks{};      ///< the record's territories, which are used if there are any
    bool is_over = false;            ///< both players have passed, and so have agreed on what is still open

    /// What White gets for the handicap stones.
    [[nodiscard]] int handicap_points() const {
        if (rules == Rules::chinese) return handicap;
        return rules == Rules::aga ? std::max(handicap - 1, 0) : 0;
    }

    bool operator==(const Terms&) const = default;
};

}  // namespace sgftally
