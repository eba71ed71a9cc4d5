// Komi, dates, results and ranks, as servers and languages spell them. All text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

/// Whether an AP value is the Fox server's.
bool is_fox(std::string_view application);

/// SGF's Number, which may have a plus. Blanks are passed over.
std::optional<int> parse_number(std::string_view text);

/// In points.
std::optional<double> parse_komi(std::string_view text, bool from_fox);

/// A number from 2 up, else 0.
int parse_handicap(std::string_view text);

struct Date {
    std::optional<int> year;
    std::string day;  ///< `YYYY-MM-DD`; empty if the date is partial or ambiguous
};

Date parse_date(std::string_view text);

/// "B", "W", "draw", or nothing.
std::string_view parse_winner(std::string_view result);

struct Result {
    std::string_view winner{};       ///< as `parse_winner` gives it
    std::string_view ending{};       ///< "points", "resign", "time", "forfeit", or nothing
    std::optional<double> margin{};  ///< in points
};

Result parse_result(std::string_view text);

/// As FF[4] spells it: "B+R", "W+2.5", "0" or "?".
std::string standard_result(const Result& result);

struct Rank {
    int dan = 0;  ///< 1 kyu is 0, and 12 kyu is -11
    bool is_pro = false;
};

std::optional<Rank> parse_rank(std::string_view text);

/// Numerals up to 九十九 as digits, and 四分之三 as 3/4.
std::string with_arabic_numerals(std::string_view text);

/// Whether an RU value names rules under which a player may take their own stones off.
bool allows_suicide(std::string_view rules);

/// Whether the value of GM, KM, HA, PL or RE is of no use. False for other properties.
bool is_nonsense(std::string_view name, std::string_view value);

}  // namespace sgftally
