// Margins and komi as people write them: in digits or Chinese numerals, with halves and fractions, in points or stones.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

struct Amount {
    double number = 0;
    bool is_in_stones = false;  ///< it has the unit 子, which is worth two points
};

/// Numerals up to 九十九 as digits, and 四分之三 as 3/4.
std::string with_arabic_numerals(std::string_view text);

/// If `text` starts with one of the blank-separated `words`, after any blanks, removes it and returns true.
bool take_word(std::string_view& text, std::string_view words);

/// Removes the amount that `text` starts with, and its unit: 3.5, 3,5, 2目半, 半目, 3又1/4子 or 5 1/2.
std::optional<Amount> take_amount(std::string_view& text);

}  // namespace sgftally
