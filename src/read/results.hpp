// Results, as servers and languages write them. The text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

/// "B", "W", "draw", or nothing.
std::string_view parse_winner(std::string_view result);

struct Result {
    std::string_view winner{};       ///< as `parse_winner` gives it
    std::string_view ending{};       ///< "points", "resign", "time", "forfeit", or nothing
    std::optional<double> margin{};  ///< in points
};

Result parse_result(std::string_view text);

/// Fox has codes in the place of some margins, and cuts others short.
Result parse_fox_result(std::string_view text, bool is_chinese);

/// Spells a result as FF[4] does: "B+R", "W+2.5", "0" or "?".
std::string standard_result(const Result& result);

}  // namespace sgftally
