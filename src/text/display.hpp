// Text as a person sees it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

/// Valid UTF-8 in which control characters show as their pictures (ESC as ␛), except those in `kept`.
std::string printable(std::string_view text, std::string_view kept = {});

/// For a file's name: each control character, and each that steers the direction of writing, becomes `_`.
std::string without_controls(std::string_view text);

/// In terminal cells.
std::size_t display_width(std::string_view text);

/// `text` if it fits in `width` cells, else its start and "...".
std::string shorten(std::string_view text, std::size_t width);

/// The items with commas between them, in lines of at most `width` cells. No item is split.
std::vector<std::string> wrap_list(const std::vector<std::string>& items, std::size_t width);

/// "1 game", "1,200 games"
std::string counted(std::uint64_t count, std::string_view noun);

/// "1,200"
std::string with_commas(std::uint64_t number);

/// The name that `typed` is fewest edits away from, if it is at most `most_edits`.
std::optional<std::string_view> nearest_name(std::string_view typed, std::span<const std::string_view> names,
                                             std::size_t most_edits);

}  // namespace sgftally
