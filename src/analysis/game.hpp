#pragma once

#include "go/record.hpp"
#include "text/finding.hpp"

namespace sgftally {

/// A record, and where it came from.
struct Game {
    std::string_view file;
    std::uint64_t number = 1;  ///< within the file
    std::string_view format;   ///< as --input-format names it
    const Record& record;
    Findings& findings;

    // So that each warning comes once, however often the game is replayed or its text is written.
    mutable std::vector<bool> replayed_lines{};
    mutable bool has_warned_of_encoding = false;
    mutable bool has_warned_of_damage = false;
};

}  // namespace sgftally
