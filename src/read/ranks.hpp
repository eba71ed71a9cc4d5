// Players' ranks, as servers and languages write them. The text is UTF-8.
#pragma once

#include <optional>
#include <string_view>

namespace sgftally {

struct Rank {
    int dan = 0;  ///< 1 kyu is 0, and 12 kyu is -11
    bool is_pro = false;
};

std::optional<Rank> parse_rank(std::string_view text);

}  // namespace sgftally
