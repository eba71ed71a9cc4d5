#include "go/pattern.hpp"

namespace sgftally {
namespace {

Demand with_colors_swapped(Demand demand) {
    switch (demand) {
        case Demand::black: return Demand::white;
        case Demand::white: return Demand::black;
        case Demand::black_or_empty: return Demand::white_or_empty;
        case Demand::white_or_empty: return Demand::black_or_empty;
        default: return demand;
    }
}

}  // namespace

Pattern Pattern::turned(Symmetry symmetry, bool swaps_colors) const {
    Pattern result{symmetry.apply(size), edges, points, sequence};
    Edges& sides = result.edges;
    if (symmetry.flips_rows) std::swap(sides.top, sides.bottom);
    if (symmetry.flips_columns) std::swap(sides.left, sides.right);
    if (symmetry.transposes) sides = {sides.left, sides.right, sides.top, sides.bottom};
    for_each_point(size, [&](Point point) {
        const std::size_t index = result.size.index_of(symmetry.apply(point, size));
        result.points[index] = swaps_colors ? with_colors_swapped(at(point)) : at(point);
    });
    for (auto& [number, move] : result.sequence)
        move = {symmetry.apply(move.point, size), swaps_colors ? opponent(move.color) : move.color};
    return result;
}

Pattern Pattern::of(const Position& position, Region part) {
    Pattern result{part.size(), Edges::of(part, position.size), {}};
    for_each_point(part.size(),
                   [&](Point point) { result.points.push_back(exactly(position.at(part.top_left + point))); });
    return result;
}

}  // namespace sgftally
