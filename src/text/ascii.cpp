#include "text/ascii.hpp"

#include <boost/algorithm/string/case_conv.hpp>

#include <ranges>

namespace sgftally {

std::string to_lower(std::string_view text) { return boost::to_lower_copy(std::string(text), std::locale::classic()); }

std::string to_upper(std::string_view text) { return boost::to_upper_copy(std::string(text), std::locale::classic()); }

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (const auto part : std::views::split(text, separator)) parts.emplace_back(part.begin(), part.end());
    if (parts.empty()) parts.push_back(text);
    return parts;
}

bool is_one_of(std::string_view word, std::string_view words) {
    return std::ranges::any_of(std::views::split(words, ' '),
                               [&](auto part) { return std::ranges::equal(part, word); });
}

}  // namespace sgftally
