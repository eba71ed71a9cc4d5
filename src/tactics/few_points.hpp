#pragma once

#include "go/board.hpp"

namespace sgftally {

/// A short list of points that needs no heap.
template <std::size_t Most>
struct FewPoints {
    std::array<Point, Most> points;
    std::size_t count = 0;

    void push_back(Point point) { points[count++] = point; }
    [[nodiscard]] const Point* begin() const { return points.data(); }
    [[nodiscard]] const Point* end() const { return points.data() + count; }
    [[nodiscard]] std::size_t size() const { return count; }
    [[nodiscard]] bool empty() const { return count == 0; }
    [[nodiscard]] bool contains(Point point) const { return std::find(begin(), end(), point) != end(); }

    [[nodiscard]] FewPoints without(Point left_out) const {
        FewPoints rest{};
        for (const Point point : *this) {
            if (point != left_out) rest.push_back(point);
        }
        return rest;
    }
};

/// A chain's liberties, or `Most` of them if it has more.
template <std::size_t Most>
FewPoints<Most> first_liberties(const Board& board, const Chain& chain) {
    FewPoints<Most> liberties;
    liberties.count = board.count_liberties(chain, Most, liberties.points.data());
    return liberties;
}

}  // namespace sgftally
