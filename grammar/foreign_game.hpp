// Signs of a game in another format than its file's.
#pragma once

#include <optional>
#include <string_view>

namespace sgftally::grammar {

struct ForeignGame {
    std::size_t offset = 0;
    std::string_view format;  ///< for people: "GIB", "UTF-16"
};

/// The first sign of a game of any format, in text that a reader has passed over. `cat *` makes such files.
std::optional<ForeignGame> find_foreign_game(std::string_view text);

}  // namespace sgftally::grammar
