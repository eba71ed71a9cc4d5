// Pieces of messages: counts, and the name that a user may have meant.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sgftally {

/// "1 game", "1,200 games"
std::string counted(std::uint64_t count, std::string_view noun);

/// "1,200"
std::string with_commas(std::uint64_t number);

/// The name that `typed` is fewest edits away from, if it is at most `most_edits`.
std::optional<std::string_view> nearest_name(std::string_view typed, std::span<const std::string_view> names,
                                             std::size_t most_edits);

}  // namespace sgftally
