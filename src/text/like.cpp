#include "text/like.hpp"

#include "text/utf8.hpp"

#include <optional>

namespace sgftally {

bool is_like(std::string_view text, std::string_view pattern) {
    // Only the last `%` is ever tried further on: what an earlier one might take, it can take too.
    std::optional<std::string_view> after_percent;
    std::string_view retry;
    while (!text.empty()) {
        if (pattern.starts_with('%')) {
            after_percent = pattern = pattern.substr(1);
            retry = text;
        } else if (pattern.starts_with('_') || pattern.starts_with(text.front())) {
            text.remove_prefix(pattern.starts_with('_') ? first_character(text).size : 1);
            pattern.remove_prefix(1);
        } else if (after_percent) {
            text = retry = retry.substr(first_character(retry).size);
            pattern = *after_percent;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('%') == std::string_view::npos;
}

}  // namespace sgftally
