// Problems on paper: six to a page, and then their answers.
#pragma once

#include "analysis/problems.hpp"

namespace sgftally {

/// One problem's two pieces of HTML.
struct SheetEntry {
    std::string question;
    std::string answer;
};

std::string question_as_html(const Problem& problem, Region view);
/// `source` says where the position is from.
std::string answer_as_html(const Problem& problem, Region view, std::string_view source);

std::string worksheet_as_html(std::span<const SheetEntry> entries);

}  // namespace sgftally
