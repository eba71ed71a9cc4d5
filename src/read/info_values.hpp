// Komi, dates and winners, as servers and languages spell them. All text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

/// Whether an AP value is the Fox server's.
bool is_fox(std::string_view application);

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

/// Whether an RU value names rules under which a player may take their own stones off.
bool allows_suicide(std::string_view rules);

/// Whether the value of GM, KM, HA, PL or RE is of no use. False for other properties.
bool is_nonsense(std::string_view name, std::string_view value);

}  // namespace sgftally
