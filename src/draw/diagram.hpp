// A board or a part of one, with all that is drawn on it: what the text and the SVG are both made from.
#pragma once

#include "go/pattern.hpp"
#include "read/markup.hpp"

#include <string>

namespace sgftally {

/// What is drawn on one point.
struct Spot {
    Color stone = Color::none;
    bool is_optional = false;  ///< a pattern's: the stone may be missing, or without one anything may stand here
    bool is_star = false;

    PerColor<bool> liberty_of{};
    bool in_atari = false;
    bool is_last = false;
    std::string number{};  ///< a move's, or a continuation's letter
    std::string count{};   ///< of its chain's liberties

    // The record's own.
    Markup markup = Markup::none;
    std::string label{};
};

struct Diagram {
    Size size;
    Edges edges;
    std::vector<Spot> spots;                   ///< in reading order
    std::vector<std::string> column_labels{};  ///< none, or one for each
    std::vector<std::string> row_labels{};
    bool is_numbered = false;

    /// It has star points where its edges say what board it is on.
    static Diagram of(const Pattern& pattern);

    /// Of a whole board with its labels.
    [[nodiscard]] Diagram part(Region region) const;

    Spot& at(Point point) { return spots[size.index_of(point)]; }
    [[nodiscard]] const Spot& at(Point point) const { return spots[size.index_of(point)]; }
};

PointSet star_points(Size size);

}  // namespace sgftally
