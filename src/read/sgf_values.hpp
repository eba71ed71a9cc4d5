// SGF's names, points and sizes, as people and programs spell them.
#pragma once

#include "go/point.hpp"
#include "text/ascii.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sgftally {

/// `SZ` from `SZ`, `SiZe`, `sz`, `Sz` and `size`.
std::string standard_name(std::string_view written);

/// A standard name of one or two letters as a number to switch on; 0 for a longer one.
constexpr int name_code(std::string_view name) {
    return name.size() == 1 ? name[0] : (name.size() == 2 ? (name[0] * 256) + name[1] : 0);
}

/// `name_code(standard_name(written))`, without making a string of a name that is standard already.
inline int code_of_written(std::string_view written) {
    const bool is_standard = written.size() <= 2 && is_upper(written.front()) && is_upper(written.back());
    return is_standard ? name_code(written) : name_code(standard_name(written));
}

/// Whether FF[4] defines the property.
bool is_standard_property(std::string_view name);

/// Whether FF[4] gives the property a list of values.
bool takes_list(std::string_view name);

/// The point, `kPass`, or nothing if it is neither.
std::optional<Point> parse_move(std::string_view value, Size size);

/// The top left and bottom right of a point or a rectangle.
std::optional<std::pair<Point, Point>> parse_rectangle(std::string_view value, Size size);

/// `19`, `9:13` or `9x13`, if it is a board that can be played on.
std::optional<Size> parse_size(std::string_view value);

/// For the error `bad-size`.
std::string describe_bad_size(std::string_view value);

}  // namespace sgftally
