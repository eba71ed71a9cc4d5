#include "text/wording.hpp"

#include "text/ascii.hpp"

#include <fmt/format.h>

#include <numeric>

namespace sgftally {
namespace {

/// Insertions, deletions, substitutions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> two_above = above;
        above = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string with_commas(std::uint64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::optional<std::string_view> nearest_name(std::string_view typed, std::span<const std::string_view> names,
                                             std::size_t most_edits) {
    const std::string word = to_lower(typed);
    std::optional<std::string_view> nearest;
    std::size_t fewest = most_edits;
    for (const std::string_view name : names) {
        // An abbreviation counts as two edits, however much it leaves out.
        const std::size_t distance = edit_distance(word, name);
        const std::size_t edits =
            word.size() >= 3 && name.starts_with(word) ? std::min<std::size_t>(distance, 2) : distance;
        if (nearest ? edits < fewest : edits <= fewest) {
            fewest = edits;
            nearest = name;
        }
    }
    return nearest;
}

}  // namespace sgftally
