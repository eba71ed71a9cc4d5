#include "read/ranks.hpp"

#include "read/amounts.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace sgftally {
namespace {

std::optional<Rank> rank_at_first_number(std::string_view words) {
    const std::size_t begin = words.find_first_of("0123456789");
    const std::size_t end = std::min(words.find_first_not_of("0123456789.", begin), words.size());
    if (begin == std::string_view::npos) return std::nullopt;
    const std::string_view before = trim(words.substr(0, begin));
    constexpr double kTooHigh = 999;  // for any rank, and small enough for an int
    const auto number =
        static_cast<int>(std::min(to_number<double>(words.substr(begin, end - begin)).value_or(0), kTooHigh));

    std::string_view rest = words.substr(end);
    if (is_one_of(rest.substr(0, 2), "st nd rd th")) rest.remove_prefix(2);
    rest.remove_prefix(std::min(rest.find_first_not_of(" -"), rest.size()));
    const std::string_view unit(rest.begin(), std::ranges::find_if_not(rest, is_letter));
    const auto starts_with_any = [&](std::string_view units) {
        return std::ranges::any_of(split(units, ' '), [&](std::string_view one) { return rest.starts_with(one); });
    };
    if (number >= 1 && number < 100 && (is_one_of(unit, "k kyu gup") || starts_with_any("级 級 급")))
        return Rank{1 - number};

    const auto says = [&](std::string_view word) { return contains(words, word); };
    const bool is_pro = is_one_of(unit, "p dp") || before == "p" ||
                        std::ranges::any_of(split("pro 职业 職業 专业 專業 プロ 프로", ' '), says);
    const bool is_dan = is_one_of(unit, "d dan p dp pro a ama") || starts_with_any("段 단");
    return is_dan && number >= 1 && number <= 10 ? std::optional(Rank{number, is_pro}) : std::nullopt;
}

}  // namespace

std::optional<Rank> parse_rank(std::string_view text) {
    constexpr std::size_t kLongest = 100;
    std::string written = to_lower(to_half_width(text.substr(0, kLongest)));
    // 十段 is a title, and 初段 the first dan.
    for (const auto& [word, meaning] : {std::pair("十段", " "), {"初", "1"}, {"초", "1"}, {"shodan", "1dan"}})
        boost::replace_all(written, word, meaning);
    // A number that starts a title, as in "25th Honinbo 9p", is passed over.
    const std::string words = with_arabic_numerals(written);
    std::size_t from = 0;
    while (from < words.size()) {
        if (const std::optional<Rank> rank = rank_at_first_number(std::string_view(words).substr(from))) return rank;
        const std::size_t number = words.find_first_of("0123456789", from);
        from = words.find_first_not_of("0123456789.", number);
    }
    return std::nullopt;
}

}  // namespace sgftally
