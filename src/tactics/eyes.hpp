// Eyes, and the shapes that leave room for only one.
#pragma once

#include "go/board.hpp"

#include <optional>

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
};

inline constexpr std::size_t kLargestNakade = 6;

using EyeSpace = FewPoints<10>;

/// The space round a liberty, with the other side's stones in it, in reading order. Nothing unless it has at most eight
/// points, and that chain is its only wall.
EyeSpace eye_space(const Board& board, const Chain& chain, Point liberty);

std::size_t neighbours_in(std::span<const Point> shape, Point point);

/// The point on which the life of an eye space of 3 to 6 points turns, if it has one.
std::optional<Point> vital_point(std::span<const Point> shape);

/// Whether stones of this shape leave only one eye when they are taken.
bool is_nakade(std::span<const Point> shape);

/// Whether the move's point is an eye of its colour, which the other side cannot make false.
bool is_true_eye(const Board& board, Move move);

}  // namespace sgftally
