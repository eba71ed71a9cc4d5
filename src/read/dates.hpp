// Dates, as servers and languages write them. The text is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

struct Date {
    std::optional<int> year;
    std::string day;  ///< `YYYY-MM-DD`; empty if the date is partial or ambiguous
};

Date parse_date(std::string_view text);

}  // namespace sgftally
