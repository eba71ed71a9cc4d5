#pragma once

#include "draw/diagram.hpp"
#include "draw/svg.hpp"

namespace sgftally {

/// Draws diagrams, in units of a thirtieth of the distance between lines.
///
/// The record's own marks are outlines and its labels stand on tags. Ours are solid, a ring round a stone, or bare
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

    /// For a legend: about 19 wide, with its centre at `x`, `y`.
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
