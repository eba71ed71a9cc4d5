// Eyes, and the shapes that leave room for only one.
#pragma once

#include "tactics/few_points.hpp"

#include <optional>

namespace sgftally {

/// A nakade is a shape that leaves room for only one eye. The largest is the rabbity six.
inline constexpr std::size_t kLargestNakade = 6;
/// The largest enclosed space that counts as one eye. Room for more than this is territory, and nearly always lives.
inline constexpr int kLargestEye = 8;

/// It has room for the point that shows a space to be too large.
using EyeSpace = FewPoints<kLargestEye + 1>;

/// The space round a liberty, with the other side's stones in it, in reading order. It is empty if the space is larger
/// than an eye, or if that chain is not its only wall.
EyeSpace eye_space(const Board& board, const Chain& chain, Point liberty);

/// How many points of the shape are beside this one.
std::size_t neighbours_in(std::span<const Point> shape, Point point);

/// The point on which the life of an eye space of 3 to 6 points turns, if it has one.
std::optional<Point> vital_point(std::span<const Point> shape);

/// Whether stones of this shape leave only one eye when they are taken.
bool is_nakade(std::span<const Point> shape);

/// To take an eye away, the other side fills all its points but one, and its stones must then form a nakade. This says
/// whether it can, even if the eye's owner first plays on one of the `empty` points to prevent that.
bool can_fill_to_nakade(const EyeSpace& space, const EyeSpace& empty);

/// Whether the chain on `stone` is a nakade inside an eye of the chain on `wall`. It is there to be given up, so to
/// take it decides nothing.
bool is_inside_eye(const Position& position, Point stone, Point wall);

/// Whether the move's point is an eye of its colour, and is not false yet.
bool is_true_eye(const Board& board, Move move);

}  // namespace sgftally
