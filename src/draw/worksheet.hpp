// A sheet of problems to print, as HTML.
#pragma once

#include "draw/paper.hpp"
#include "problems/problem.hpp"

namespace sgftally {

/// One problem's two pieces of HTML, for a worksheet: six problems to a page, and then their answers.
struct SheetEntry {
    std::string question;
    std::string answer;
};

/// Where a problem is from.
struct ProblemSource {
    std::string game;               ///< its file
    PerColor<std::string> players;  ///< their names, if it has any
};

SheetEntry sheet_entry(const Problem& problem, Region view, const ProblemSource& source, Language language);

std::string worksheet_as_html(std::span<const SheetEntry> entries, const std::optional<std::string>& title,
                              Language language);

}  // namespace sgftally
