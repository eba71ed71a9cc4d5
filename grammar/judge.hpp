// Judge input, in UTF-8: a line of rows and columns for each colour's stones.
#pragma once

#include <string_view>
#include <vector>

namespace sgftally::grammar {

struct JudgeNumber {
    std::string_view written;
    int value = 0;  ///< clamped to a million either way
};

struct JudgeLine {
    std::string_view written;
    std::vector<JudgeNumber> numbers;
};

struct JudgeText {
    std::string_view heading;
    std::vector<JudgeLine> lines;  ///< after the heading, the empty ones too
    std::string_view bad_word;     ///< the first thing that is no whole number; parsing stops there
};

/// Whether text starts like judge input, or is the two empty lines of the empty board.
bool looks_like_judge(std::string_view text);

JudgeText parse_judge(std::string_view text);

}  // namespace sgftally::grammar
