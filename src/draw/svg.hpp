// Drawing as SVG. Shapes tell things apart, so the pictures can be printed in black and white.
#pragma once

#include "draw/diagram.hpp"

namespace sgftally {

/// Text that stays text in XML and HTML.
std::string escape_markup(std::string_view text);

/// An SVG file in the making. It has its own background, so it reads the same on a dark page.
class Svg {
public:
    static constexpr double kMargin = 20;

    explicit Svg(double width, bool is_mono = false) : width_(width), is_mono_(is_mono) {}

    /// The colour of text that matters less.
    [[nodiscard]] std::string_view faint_ink() const { return is_mono_ ? "#000" : "#5c5852"; }

    /// One line of markup, which must hold no text from a record.
    template <class... Args>
    void add(fmt::format_string<Args...> format, Args&&... args) {
        body_.append(fmt::format(format, std::forward<Args>(args)...)).push_back('\n');
    }

    void text(double x, double y, std::string_view text, std::string_view attributes = {});

    /// `text`, shortened if it could be wider than `room` at this font size.
    static std::string fit(std::string_view text, double room, double font_size);

    /// The title, and the details with `caption` under it. Returns where they end.
    double heading(const Heading& heading, std::string_view caption);

    /// `summary` is for those who cannot see the picture.
    [[nodiscard]] std::string finish(double height, std::string_view summary) const;

private:
    double width_;
    bool is_mono_;
    std::string body_;
};

/// Draws diagrams, in units in which the lines are 30 apart.
///
/// The record's own marks are outlines and its labels stand on tags. Ours are solid, a ring around a stone, or bare
/// numbers, so the two cannot be confused even in black and white.
class SvgDiagram {
public:
    struct Extent {
        double across;
        double down;
    };

    SvgDiagram(Svg& svg, bool is_mono);

    static Extent extent_of(const Diagram& diagram);

    void draw(const Diagram& diagram, double x, double y, double scale);

    /// Draws one spot for a legend, about 19 wide, with its centre at `x`, `y`.
    void draw_sample(const Spot& spot, double x, double y);

private:
    void draw_grid(const Diagram& diagram);
    void draw_spot(const Spot& spot, bool is_numbered, int x, int y);
    void draw_stone(const Spot& spot, int x, int y);
    void draw_liberty(const Spot& spot, int x, int y);
    void draw_markup(const Spot& spot, bool makes_room, int x, int y);
    void write(std::string_view text, double x, double y, double size, std::string_view ink,
               std::string_view more = {});

    Svg& svg_;
    bool is_mono_;
    std::string_view wood_;
    std::string_view line_ink_;
};

}  // namespace sgftally
