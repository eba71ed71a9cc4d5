// What both text and SVG pictures are made from: a heading, and a board or a part of one with all that is on it.
#pragma once

#include "go/pattern.hpp"
#include "read/game_info.hpp"
#include "read/markup.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

namespace sgftally {

/// What is drawn on one point.
struct Spot {
    Color stone = Color::none;
    bool is_optional = false;  ///< in a pattern: the stone may be missing; or, with no stone, anything may be here
    bool is_star = false;

    PerColor<bool> liberty_of{};
    bool in_atari = false;
    bool is_last = false;
    bool is_dead = false;
    Color territory = Color::none;
    std::string number{};  ///< a move's, or a continuation's letter
    std::string count{};   ///< of its chain's liberties

    // The record's own.
    Markup markup = Markup::none;
    std::string label{};
};

struct Diagram {
    Size size;
    Edges edges;
    std::vector<Spot> spots;                   ///< in reading order
    std::vector<std::string> column_labels{};  ///< none, or one for each
    std::vector<std::string> row_labels{};
    bool is_numbered = false;

    /// It has star points where its edges say what board it is on.
    static Diagram of(const Pattern& pattern);

    /// Cuts a region out of a diagram that has the whole board and its labels.
    [[nodiscard]] Diagram part(Region region) const;

    Spot& at(Point point) { return spots[size.index_of(point)]; }
    [[nodiscard]] const Spot& at(Point point) const { return spots[size.index_of(point)]; }
};

PointSet star_points(Size size);

/// What a picture says of its game. Each text is one line, and safe to print.
struct Heading {
    Heading() = default;
    Heading(std::string_view file, std::uint64_t game, std::uint64_t variation, GameInfo& info);

    std::string title;             ///< the file, game and variation
    std::string details;           ///< event, date and result
    PerColor<std::string> player;  ///< "Black", or "Black: name rank"
};

/// Every character beyond ASCII becomes as many `?` as it is wide.
std::string only_ascii(std::string_view text);

/// A terminal to draw for. Colour only repeats what the characters say.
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
