// SGF's points and sizes, as people and programs spell them.
#pragma once

#include "go/point.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

/// The point, `kPass`, or nothing if it is neither.
std::optional<Point> parse_move(std::string_view value, Size size);

/// A point or a rectangle.
std::optional<Region> parse_rectangle(std::string_view value, Size size);

/// `19`, `9:13` or `9x13`, if it is a board that can be played on.
std::optional<Size> parse_size(std::string_view value);

/// For the error `bad-size`.
std::string describe_bad_size(std::string_view value);

}  // namespace sgftally
