#include "read/amounts.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <fmt/format.h>

namespace sgftally {
namespace {

/// Takes "3", "3.5", "3,5" or "3/4".
std::optional<double> take_number(std::string_view& text) {
    const std::string_view rest = trim(text);
    if (rest.empty() || !is_digit(rest.front())) return std::nullopt;
    std::string number(rest.substr(0, rest.find_first_not_of("0123456789.,/")));
    number.erase(number.find_last_of("0123456789") + 1);
    text = rest.substr(number.size());
    std::ranges::replace(number, ',', '.');
    const std::vector<std::string_view> parts = split(number, '/');
    const double divisor = parts.size() > 1 ? to_number<double>(parts[1]).value_or(0) : 1;
    const std::optional<double> value = to_number<double>(parts[0]);
    constexpr double kTooLarge = 1e6;  // for any margin or komi
    if (!value || divisor <= 0 || *value >= kTooLarge) return std::nullopt;
    return *value / divisor;
}

/// Turns 4分之3, which names the denominator first, into 3/4.
std::string with_fraction_as_digits(std::string text) {
    constexpr std::string_view kParts = "分之";
    const std::size_t at = text.find(kParts);
    if (at == std::string::npos || at == 0 || at + kParts.size() == text.size()) return text;
    const char denominator = text[at - 1];
    const char numerator = text[at + kParts.size()];
    if (is_digit(numerator) && is_digit(denominator))
        text.replace(at - 1, kParts.size() + 2, std::string{numerator, '/', denominator});
    return text;
}

}  // namespace

std::string with_arabic_numerals(std::string_view text) {
    constexpr std::u32string_view kDigits = U"〇一二三四五六七八九十";
    std::string result;
    int number = 0;
    const auto end_number = [&] {
        if (number > 0) result += fmt::to_string(number);
        number = 0;
    };
    for_each_character(text, [&](Character character, std::string_view bytes) {
        const std::size_t digit = kDigits.find(character.code);
        if (digit == std::u32string_view::npos || number >= 100) {
            end_number();
            result += bytes;
        } else {
            number = digit == 10 ? std::max(number, 1) * 10 : number + static_cast<int>(digit);
        }
    });
    end_number();
    return with_fraction_as_digits(std::move(result));
}

bool take_word(std::string_view& text, std::string_view words) {
    for (const std::string_view word : split(words, ' ')) {
        if (!trim(text).starts_with(word)) continue;
        text = trim(text).substr(word.size());
        return true;
    }
    return false;
}

std::optional<Amount> take_amount(std::string_view& text) {
    const std::optional<double> whole = take_word(text, "半 반 ½ half") ? 0.5 : take_number(text);
    if (!whole) return std::nullopt;
    Amount amount{*whole};
    take_word(text, "又");
    std::string_view rest = text;
    if (const std::optional<double> fraction = take_number(rest); fraction && *fraction < 1) {
        amount.number += *fraction;
        text = rest;
    }
    if (take_word(text, "¼")) amount.number += 0.25;
    if (take_word(text, "¾")) amount.number += 0.75;
    amount.is_in_stones = take_word(text, "子");
    take_word(text, "目 집 点");
    if (take_word(text, "半 반 ½")) amount.number += 0.5;
    if (take_word(text, "子")) amount.is_in_stones = true;
    return amount;
}

}  // namespace sgftally
