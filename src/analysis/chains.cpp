#include "analysis/chains.hpp"

#include <algorithm>
#include <utility>

namespace sgftally {
namespace {

/// Grows `chain` from its seed in row `top`, above which `stones` has nothing, and returns its last row.
int flood(PointSet& chain, const PointSet& stones, int top) {
    int bottom = top;
    for (bool grew = true; grew;) {
        grew = false;
        for (int row = top; row <= std::min(bottom + 1, kMaxLines - 1); ++row) {
            const std::uint64_t fresh = chain.around(row) & stones.row(row) & ~chain.row(row);
            if (fresh == 0) continue;
            chain.row(row) |= fresh;
            bottom = std::max(bottom, row);
            grew = true;
        }
    }
    return bottom;
}

}  // namespace

void for_each_chain(const Position& position, const std::function<void(const Chain&)>& visit) {
    Chain chain;
    PointSet points;
    for (const Color color : kColors) {
        chain.color = color;
        PointSet rest = position.stones[color];
        for (int top = 0; top < position.size.height; ++top) {
            while (rest.row(top) != 0) {
                points.insert(Point::at(top, std::countr_zero(rest.row(top))));
                const int bottom = flood(points, rest, top);
                chain.stones.clear();
                chain.liberties.clear();
                for (int row = std::max(top - 1, 0); row <= std::min(bottom + 1, position.size.height - 1); ++row) {
                    PointSet::for_each_in_row(row, points.row(row),
                                              [&](Point point) { chain.stones.push_back(point); });
                    PointSet::for_each_in_row(row, points.around(row) & position.empty_in_row(row),
                                              [&](Point point) { chain.liberties.push_back(point); });
                }
                for (int row = top; row <= bottom; ++row) rest.row(row) &= ~std::exchange(points.row(row), 0);
                visit(chain);
            }
        }
    }
}

}  // namespace sgftally
