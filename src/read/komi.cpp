#include "read/komi.hpp"

#include "read/amounts.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <cmath>

namespace sgftally {

std::optional<Komi> parse_komi(std::string_view text, bool from_fox) {
    // Only a fraction needs its blank, as in 5 1/2.
    std::string words = with_arabic_numerals(to_lower(to_half_width(text)));
    if (!contains(words, "/")) words = without_blanks(words);
    if (const std::size_t point = words.find('.'); point == 0 || words.starts_with("-.")) words.insert(point, "0");

    // The Nihon Ki-in writes 黒6目半: Black gives six points and a half.
    std::string_view rest = words;
    take_word(rest, "黒 黑");
    take_word(rest, "贴 貼 コミ 덤");
    const bool is_negative = !take_word(rest, "+") && take_word(rest, "-");
    const std::optional<Amount> amount = take_amount(rest);
    take_word(rest, "points point pts 目 집 点 .");
    if (!amount || !trim(rest).empty()) return std::nullopt;

    const double value = is_negative ? 0 - amount->number : amount->number;  // `0 -` never gives -0
    const auto is_any = [&](std::initializer_list<double> list) { return std::ranges::count(list, value) > 0; };
    // Some servers write hundredths: of a point, as in 650; or of a stone, as in 375. A stone is two points.
    const bool is_in_hundredths = value >= 400 && value <= 950 && std::fmod(value, 50) == 0;
    if (is_in_hundredths || (from_fox && value == 50)) return Komi{.points = value / 100};
    if (is_any({275, 325, 350, 375})) return Komi{.points = value / 50, .is_in_stones = true};
    if (amount->is_in_stones || is_any({2.75, 3.75})) return Komi{.points = value * 2, .is_in_stones = true};
    return Komi{.points = value};
}

}  // namespace sgftally
