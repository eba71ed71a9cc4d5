// The library on bytes in memory, which is quick enough for thousands of runs.
#pragma once

#include "commands/command.hpp"

#include <vector>

namespace sgftally::test {

struct Outcome {
    std::string output;
    std::string messages;
    Counts counts;

    /// Those of the messages, or of the findings of `check`, parted by blanks.
    [[nodiscard]] std::string codes() const;
};

/// `words` are parted by blanks and start with the command; `more_words` may hold blanks.
/// `input` is read under the name `stdin`, and `pattern` as the file of any --pattern.
Outcome tally(std::string_view words, std::string_view input, const std::vector<std::string>& more_words = {},
              std::string_view pattern = {});

/// The lines of a table without its header, joined by "|".
std::string rows(std::string_view words, std::string_view input, const std::vector<std::string>& more_words = {});

}  // namespace sgftally::test
