#include "go/pattern.hpp"

#include <utility>

namespace sgftally {

Pattern Pattern::turned(Symmetry symmetry, bool swaps_colors) const {
    Pattern result{symmetry.apply(size), edges, points};
    Edges& sides = result.edges;
    if (symmetry.flips_rows) std::swap(sides.top, sides.bottom);
    if (symmetry.flips_columns) std::swap(sides.left, sides.right);
    if (symmetry.transposes) sides = {sides.left, sides.right, sides.top, sides.bottom};
    for_each_point(size, [&](Point point) {
        const auto bits = static_cast<unsigned>(at(point));
        const unsigned swapped = (bits & 4U) | (bits & 1U) << 1U | (bits & 2U) >> 1U;
        result.points[result.size.index_of(symmetry.apply(point, size))] =
            static_cast<Demand>(swaps_colors ? swapped : bits);
    });
    return result;
}

Pattern Pattern::of(const Position& position, Region part) {
    Pattern result{part.size(), Edges::of(part, position.size), {}};
    for_each_point(part.size(),
                   [&](Point point) { result.points.push_back(exactly(position.at(part.top_left + point))); });
    return result;
}

}  // namespace sgftally
