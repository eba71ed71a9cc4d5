// Komi, as servers and languages write it. The text is UTF-8.
#pragma once

#include <optional>
#include <string_view>

namespace sgftally {

struct Komi {
    double points = 0;
    bool is_in_stones = false;  ///< the record gives it in stones, as only area scoring does
};

std::optional<Komi> parse_komi(std::string_view text, bool from_fox);

}  // namespace sgftally
