// A sheet of problems to print, as HTML.
#pragma once

#include "problems/problems.hpp"

#include <span>
#include <string>

namespace sgftally {

/// One problem's two pieces of HTML, for a worksheet: six problems to a page, and then their answers.
struct SheetEntry {
    std::string question;
    std::string answer;
};

std::string question_as_html(const Problem& problem, Region view);
/// `source` says where the position is from.
std::string answer_as_html(const Problem& problem, Region view, std::string_view source);

std::string worksheet_as_html(std::span<const SheetEntry> entries);

}  // namespace sgftally
