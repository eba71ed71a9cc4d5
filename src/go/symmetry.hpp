#pragma once

#include "go/point.hpp"

namespace sgftally {

/// A way to turn or mirror a rectangle of points: the flips come first.
struct Symmetry {
    bool flips_rows;
    bool flips_columns;
    bool transposes;

    [[nodiscard]] Symmetry inverse() const { return transposes ? Symmetry{flips_columns, flips_rows, true} : *this; }

    [[nodiscard]] Size apply(Size size) const { return transposes ? Size{size.height, size.width} : size; }

    /// `size` is that of the rectangle before it is turned.
    [[nodiscard]] Point apply(Point point, Size size) const {
        const int row = flips_rows ? size.height - 1 - point.row : point.row;
        const int col = flips_columns ? size.width - 1 - point.col : point.col;
        return transposes ? Point::at(col, row) : Point::at(row, col);
    }
};

/// The first changes nothing.
inline constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                                      {false, true, false},
                                                      {true, false, false},
                                                      {true, true, false},
                                                      {false, false, true},
                                                      {false, true, true},
                                                      {true, false, true},
                                                      {true, true, true}}};

}  // namespace sgftally
