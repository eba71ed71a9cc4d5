// Whose each point will be, and who leads, in a position by itself.
//
// The position is first put into its standard orientation, so that turning it changes nothing.
#pragma once

#include "go/terms.hpp"

#include <vector>

namespace sgftally::network {

/// From 1 for a point that will be Black's to -1 for White's.
struct Ownership {
    Size size;
    std::vector<float> of_points;  ///< in reading order

    /// From the shares on a board that `symmetry` has made of one of this size.
    static Ownership turned_back(const std::vector<float>& shares, Symmetry symmetry, Size size);

    /// From 1 if the point will be this colour's to -1 if the other's.
    [[nodiscard]] double share(Point point, Color color) const {
        return color == Color::black ? of_points[size.index_of(point)] : -of_points[size.index_of(point)];
    }

    /// The mean of those. There must be a point.
    [[nodiscard]] double share(const PointSet& points, Color color) const;
};

/// From one look by the network.
Ownership estimate_ownership(const Position& position, Color to_move, const Terms& terms);

/// Black's lead, from a short search.
double estimate_lead(const Position& position, Color to_move, const Terms& terms);

}  // namespace sgftally::network
