// The count of a finished game: its dead stones, its territories and its result.
#pragma once

#include "go/terms.hpp"

#include <cmath>
#include <string>

namespace sgftally {

enum class DeadFrom : std::uint8_t { given, marks, estimate };
inline constexpr std::array<std::string_view, 3> kDeadFromNames{"given", "marks", "estimate"};

struct Score {
    Position position;
    Terms terms;
    DeadFrom dead_from = DeadFrom::estimate;
    /// Whether the borders are closed and no group's fate is open. If not, nothing below is known.
    bool is_settled = true;
    PointSet dead{};
    PerColor<PointSet> territory{};
    /// Points inside a territory that its owner has to fill once the neutral points are. They are no part of it.
    PointSet forced{};
    std::optional<double> estimated_lead{};  ///< Black's, for a picture to give in place of a missing count

    [[nodiscard]] bool is_by_area() const { return terms.rules != Rules::japanese; }
    [[nodiscard]] PointSet dead_of(Color color) const { return dead & position.stones[color]; }

    struct Item {
        std::string_view name;  ///< "territory", "stones", "prisoners", "dead", "handicap" or "komi"
        double points;
    };

    /// What a colour's points are the sum of. After the territory, none is 0.
    [[nodiscard]] std::vector<Item> items_of(Color color) const;
    [[nodiscard]] double points_of(Color color) const;
    [[nodiscard]] double black_lead() const;
    /// "B+3.5", "W+21" or "0".
    [[nodiscard]] std::string result() const;
    /// X and O for living stones, x and o for dead ones, b and w for territory, and a dot; with / between rows.
    [[nodiscard]] std::string map() const;
    /// The stones in groups that live or die together: the living by their territories, and the dead by their
    /// liberties. The largest comes first.
    [[nodiscard]] std::vector<PointSet> groups() const;
};

Score count_position(const Position& position, const Terms& terms);

/// To a thousandth, so that sums of decimal fractions print as they would be written.
inline double rounded(double points) { return (std::round(points * 1000) / 1000) + 0.0; }

}  // namespace sgftally
