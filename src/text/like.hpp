#pragma once

#include <string_view>

namespace sgftally {

/// SQL's `like` on UTF-8: `%` is any text and `_` one character. It takes at most text times pattern.
bool is_like(std::string_view text, std::string_view pattern);

}  // namespace sgftally
