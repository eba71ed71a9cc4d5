// The whole program but its process, which is quick enough for thousands of runs.
#pragma once

#include "run/parcel.hpp"

#include <vector>

namespace sgftally::test {

struct Outcome {
    std::string output;
    std::string messages;
    Counts counts;

    /// Those of the messages, or of the findings of `check`, parted by blanks.
    [[nodiscard]] std::string codes() const;
};

/// `words` are parted by blanks and start with the command. `input` is standard input.
Outcome tally(std::string_view words, std::string_view input);

/// The lines of a table without its header, joined by "|".
std::string rows(std::string_view words, std::string_view input);

}  // namespace sgftally::test
