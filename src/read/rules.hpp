// The rule sets that RU and --rules can name.
#pragma once

#include "go/terms.hpp"

#include <string_view>

namespace sgftally {

struct NamedRules {
    std::optional<Rules> counting{};  ///< the nearest of our ways to count, if the text names any
    /// False if the text names something that our count does not follow: unknown rules, or a tax on groups.
    bool is_understood = true;
};

NamedRules parse_rules(std::string_view text);

/// Whether the text names rules under which a player may take their own stones off.
bool allows_suicide(std::string_view text);

}  // namespace sgftally
