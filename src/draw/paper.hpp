// What the pages that are printed from a browser share.
#pragma once

#include "draw/board.hpp"

namespace sgftally {

enum class Language : std::uint8_t { english, chinese };

/// A board in black and white, for a page to scale.
struct PrintedBoard {
    PrintedBoard(const BoardContent& content, const BoardView& view, std::string_view summary);

    std::string svg;
    std::vector<std::string> unseen_moves;  ///< "12 at 8"
};

/// A whole page of HTML. Its text is 180 mm wide and at most 250 mm high, which fits both A4 and Letter.
std::string page_to_print(std::string_view title, Language language, std::string_view style, std::string_view body);

}  // namespace sgftally
