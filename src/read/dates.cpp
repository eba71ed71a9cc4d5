#include "read/dates.hpp"

#include "read/amounts.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include <array>
#include <chrono>
#include <tuple>

namespace sgftally {
namespace {

// Four digits outside this range are some other number. The oldest records claim to be from the second century.
constexpr int kEarliestYear = 100;
constexpr int kYearTooLate = 3000;
/// In years. Taiwan's has lasted more than a hundred.
constexpr int kLongestEra = 200;
/// Before it, Japan counted lunar months, whose days are not ours.
constexpr int kFirstSolarYear = 1873;

/// A number or a month's name, and the text between it and the part before.
struct DatePart {
    std::string before;
    int value = 0;
    std::size_t digits = 0;  ///< none for a month's name
};

int month_named(std::string_view word) {
    constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};
    const auto* const month = std::ranges::find_if(
        kMonths, [&](std::string_view name) { return word.size() >= 3 && name.starts_with(word); });
    return month == kMonths.end() ? 0 : static_cast<int>(month - kMonths.begin()) + 1;
}

std::vector<DatePart> date_parts(std::string_view text) {
    std::vector<DatePart> parts;
    std::string before;
    while (!text.empty()) {
        const auto run = [&](auto test) {
            return static_cast<std::size_t>(std::ranges::find_if_not(text, test) - text.begin());
        };
        const std::string_view piece = text.substr(0, std::max({run(is_digit), run(is_letter), std::size_t{1}}));
        text.remove_prefix(piece.size());
        if (is_digit(piece[0])) {
            // The hours, minutes and seconds may follow a date's eight digits without a break.
            const std::string_view digits = piece.size() == 12 || piece.size() == 14 ? piece.substr(0, 8) : piece;
            parts.push_back({before, to_number(digits).value_or(0), digits.size()});
            before.clear();
        } else if (const int month = month_named(piece)) {
            parts.push_back({before, month, 0});
            before.clear();
        } else if (!is_blank(piece[0]) && !is_one_of(piece, "st nd rd th of")) {
            before += piece;
        }
    }
    return parts;
}

std::string format_day(int year, int month, int day) {
    if (month > 12 || day > 31) return {};
    const bool real = (std::chrono::year(year) / month / day).ok();
    return real ? fmt::format("{:04}-{:02}-{:02}", year, month, day) : std::string();
}

bool is_short(const DatePart& part) { return part.digits <= 2; }

/// 1997-11-15, 2018年4月4日. The separators must match, or 1934-35-36 and "1990-03, 4th game" would be days.
std::string day_after_year(int year, const DatePart& month, const DatePart& day) {
    const bool marked = is_one_of(month.before, "年 년") && is_one_of(day.before, "月 월");
    const bool separated = month.before == day.before && (month.before.empty() || is_one_of(month.before, "- / . _"));
    return is_short(month) && is_short(day) && (marked || separated) ? format_day(year, month.value, day.value) : "";
}

/// 9 August 1999, August 9, 1999, and 25.03.2019; but 03/04/2019 may be either of two days.
std::string day_before_year(int year, const DatePart& first, const DatePart& second) {
    if (!is_short(first) || !is_short(second) || !(second.before.empty() || is_one_of(second.before, "- / .")))
        return {};
    const std::string day_first = first.digits > 0 ? format_day(year, second.value, first.value) : "";
    std::string month_first = second.digits > 0 ? format_day(year, first.value, second.value) : "";
    if (day_first.empty() || day_first == month_first) return month_first;
    return month_first.empty() ? day_first : "";
}

/// 平成31年3月8日, 昭和八年十月十六日, 令和元年, H31.3.8, and Taiwan's 民國108年. `text` is in lower case.
Date date_in_era(std::string_view text) {
    constexpr std::array<std::tuple<std::string_view, char, int>, 7> kEras{{{"明治", 'm', 1868},
                                                                            {"大正", 't', 1912},
                                                                            {"昭和", 's', 1926},
                                                                            {"平成", 'h', 1989},
                                                                            {"令和", 'r', 2019},
                                                                            {"民國", ' ', 1912},
                                                                            {"民国", ' ', 1912}}};
    for (const auto& [name, initial, first_year] : kEras) {
        const std::size_t at = text.find(name);
        const bool is_named = at != std::string_view::npos;
        if (!is_named && !text.starts_with(initial)) continue;
        std::string rest(text.substr(is_named ? at + name.size() : 1));
        for (const auto& [word, meaning] : {std::pair("元年", "1年"), {"廿", "二十"}, {"卅", "三十"}})
            boost::replace_all(rest, word, meaning);
        const std::vector<DatePart> parts = date_parts(with_arabic_numerals(rest));
        const bool starts_with_number = !parts.empty() && parts[0].before.empty() && parts[0].digits > 0;
        if (!starts_with_number || parts[0].value < 1 || parts[0].value > kLongestEra) continue;
        const int year = first_year + parts[0].value - 1;
        const std::string day =
            parts.size() > 2 && year >= kFirstSolarYear ? day_after_year(year, parts[1], parts[2]) : "";
        if (is_named || !day.empty()) return {year, day};
    }
    return {};
}

}  // namespace

Date parse_date(std::string_view text) {
    // Nearly every date is as FF[4] asks.
    if (text.size() == 10 && text[4] == '-' && text[7] == '-' && (text[0] == '1' || text[0] == '2')) {
        const auto part = [&](std::size_t at, std::size_t size) {
            return to_number(text.substr(at, size)).value_or(0);
        };
        if (part(0, 4) > 0 && part(5, 2) > 0 && part(8, 2) > 0 &&
            (std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2)).ok())
            return {part(0, 4), std::string(text)};
    }
    constexpr std::size_t kLongest = 200;  // the rest is a remark, and only costs time
    const std::string words = to_lower(trim(to_half_width(text.substr(0, kLongest))));
    const std::vector<DatePart> parts = date_parts(words);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const int value = parts[i].value;
        if (parts[i].digits == 8) {
            const int year = value / 10000;
            if (year >= 1000 && year < kYearTooLate) return {year, format_day(year, value / 100 % 100, value % 100)};
        }
        if (parts[i].digits != 4 || value < kEarliestYear || value >= kYearTooLate) continue;
        std::string day = i + 2 < parts.size() ? day_after_year(value, parts[i + 1], parts[i + 2]) : "";
        if (i >= 2 && (day.empty() || parts[i + 1].before.empty()))
            day = day_before_year(value, parts[i - 2], parts[i - 1]);
        return {value, day};
    }
    return date_in_era(words);
}

}  // namespace sgftally
