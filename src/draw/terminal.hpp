// Drawing for a terminal. Colour only repeats what the characters say.
#pragma once

#include "draw/diagram.hpp"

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

/// The last move stands in ( ), and a point that the record marks in [ ].
std::string diagram_as_text(const Diagram& diagram, const Screen& screen);

// Samples for a legend, three cells wide.
std::string spot_as_text(const Spot& spot, const Screen& screen);
std::string brackets_as_text(std::string_view brackets, const Screen& screen);

}  // namespace sgftally
