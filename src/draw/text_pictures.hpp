// Pictures for a terminal. Colour only repeats what the characters say.
#pragma once

#include "draw/board_picture.hpp"
#include "draw/chart_picture.hpp"

#include <fmt/color.h>

namespace sgftally {

struct Screen {
    bool color = false;
    bool ascii = false;
    std::size_t width = 80;

    [[nodiscard]] std::string_view pick(std::string_view unicode, std::string_view plain) const {
        return ascii ? plain : unicode;
    }

    [[nodiscard]] std::string paint(fmt::text_style style, std::string_view text) const {
        return color ? fmt::format(style, "{}", text) : std::string(text);
    }
};

/// The title and the details, each on a line that fits the screen.
std::string heading_as_text(const Heading& heading, const Screen& screen);

std::string board_as_text(const BoardPicture& picture, const Screen& screen);

std::string chart_as_text(const ChartPicture& picture, const Screen& screen);

}  // namespace sgftally
