#pragma once

#include "go/point_set.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

/// The part of a board that holds `points`, with a margin. It reaches an edge that it would come near.
Region region_around(const PointSet& points, Size board);

/// A part of any board, as --region names it.
class Crop {
public:
    /// `A19:K10`, with any two opposite corners; or `auto`.
    static std::optional<Crop> parse(std::string_view text);

    /// `points` are those that `auto` must show. Nothing if a corner is off the board.
    [[nodiscard]] std::optional<Region> on(Size board, const PointSet& points) const;

private:
    bool is_automatic_ = false;
    std::array<Point, 2> corners_{};  ///< their rows count from 0 at the bottom
};

}  // namespace sgftally
