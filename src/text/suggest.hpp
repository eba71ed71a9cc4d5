#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace sgftally {

/// The name that `typed` is fewest edits away from, if it is at most `most_edits`.
std::optional<std::string_view> nearest_name(std::string_view typed, std::span<const std::string_view> names,
                                             std::size_t most_edits);

}  // namespace sgftally
