#include "draw/svg.hpp"

#include "text/utf8.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace sgftally {
namespace {

/// The distance between two lines of the board.
constexpr int kPitch = 30;

constexpr std::string_view kGradients = R"svg(<defs>
<radialGradient id="slate" cx=".36" cy=".3" r=".7"><stop stop-color="#4a4a4e"/><stop offset=".8" stop-color="#111"/></radialGradient>
<radialGradient id="shell" cx=".36" cy=".3" r=".8"><stop offset=".4" stop-color="#fff"/><stop offset="1" stop-color="#d9d6cf"/></radialGradient>
</defs>)svg";

/// The wood around the outermost lines, which is wider if it has coordinates.
int rim_of(const Diagram& diagram) { return diagram.row_labels.empty() ? 26 : 42; }

std::string_view ink_on(const Spot& spot) { return spot.stone == Color::black && !spot.is_optional ? "#fff" : "#000"; }

}  // namespace

std::string escape_markup(std::string_view text) {
    std::string result = printable(text);
    for (const auto& [sign, name] : {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        boost::replace_all(result, sign, name);
    return result;
}

void Svg::text(double x, double y, std::string_view text, std::string_view attributes) {
    add(R"(<text x="{:.1f}" y="{:.1f}"{}{}>{}</text>)", x, y, attributes.empty() ? "" : " ", attributes,
        escape_markup(text));
}

std::string Svg::fit(std::string_view text, double room, double font_size) {
    constexpr double kEmsPerCell = 0.6;
    return shorten(text, static_cast<std::size_t>(room / (kEmsPerCell * font_size)));
}

double Svg::heading(const Heading& heading, std::string_view caption) {
    const double room = width_ - (2 * kMargin);
    double y = kMargin + 12;
    text(kMargin, y, fit(heading.title, room, 18), R"(font-size="16" font-weight="bold")");
    for (const std::string_view line : {std::string_view(heading.details), caption}) {
        if (line.empty()) continue;
        y += 19;
        text(kMargin, y, fit(line, room, 13), fmt::format(R"(fill="{}")", faint_ink()));
    }
    return y + 12;
}

std::string Svg::finish(double height, std::string_view summary) const {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img")"
        R"( font-family="'Helvetica Neue', Arial, 'Noto Sans', sans-serif" font-size="13" fill="{4}">)"
        "\n<title>{2}</title>\n"
        R"(<rect width="100%" height="100%" fill="#fff"/>)"
        "\n{3}</svg>\n",
        width_, height, escape_markup(summary), body_, is_mono_ ? "#000" : "#1f1d1a");
}

SvgDiagram::SvgDiagram(Svg& svg, bool is_mono)
    : svg_(svg), is_mono_(is_mono), wood_(is_mono ? "#fff" : "#e6be78"), line_ink_(is_mono ? "#000" : "#4a3717") {
    if (!is_mono) svg_.add("{}", kGradients);
}

SvgDiagram::Extent SvgDiagram::extent_of(const Diagram& diagram) {
    const auto length = [&](int lines) { return static_cast<double>(((lines - 1) * kPitch) + (2 * rim_of(diagram))); };
    return {length(diagram.size.width), length(diagram.size.height)};
}

void SvgDiagram::draw(const Diagram& diagram, double x, double y, double scale) {
    svg_.add(R"svg(<g transform="translate({:.1f} {:.1f}) scale({:.3f})" text-anchor="middle">)svg", x, y, scale);
    draw_grid(diagram);
    const auto each_spot = [&, rim = rim_of(diagram)](const auto& visit) {
        for_each_point(diagram.size, [&](Point point) {
            visit(diagram.at(point), rim + (point.col * kPitch), rim + (point.row * kPitch));
        });
    };
    each_spot([&](const Spot& spot, int across, int down) { draw_spot(spot, diagram.is_numbered, across, down); });
    // Last, since a tag may reach over its neighbours.
    each_spot([&](const Spot& spot, int across, int down) {
        draw_markup(spot, !spot.number.empty() || !spot.count.empty(), across, down);
    });
    svg_.add("</g>");
}

void SvgDiagram::draw_sample(const Spot& spot, double x, double y) {
    const bool is_large = spot.stone != Color::none || spot.markup != Markup::none || spot.is_optional;
    svg_.add(R"svg(<g transform="translate({:.1f} {:.1f}) scale({})" text-anchor="middle">)svg", x, y,
             is_large ? 0.66 : 1.0);
    draw_spot(spot, false, 0, 0);
    draw_markup(spot, false, 0, 0);
    svg_.add("</g>");
}

void SvgDiagram::draw_grid(const Diagram& diagram) {
    const int rim = rim_of(diagram);
    const auto [across, down] = extent_of(diagram);
    const double right = across - rim;
    const double bottom = down - rim;
    // Where the board goes on, so do the lines.
    const Edges edges = diagram.edges;
    const auto past = [](bool is_edge) { return is_edge ? 0 : 17; };
    const auto row_line = [&](double y) {
        return fmt::format("M{} {}H{}", rim - past(edges.left), y, right + past(edges.right));
    };
    const auto column_line = [&](double x) {
        return fmt::format("M{} {}V{}", x, rim - past(edges.top), bottom + past(edges.bottom));
    };
    std::string lines;
    for (int row = 0; row < diagram.size.height; ++row) lines += row_line(rim + (row * kPitch));
    for (int col = 0; col < diagram.size.width; ++col) lines += column_line(rim + (col * kPitch));
    const std::string border = (edges.top ? row_line(rim) : "") + (edges.bottom ? row_line(bottom) : "") +
                               (edges.left ? column_line(rim) : "") + (edges.right ? column_line(right) : "");
    svg_.add(R"(<rect width="{}" height="{}" rx="5" fill="{}"/>)", across, down, wood_);
    svg_.add(R"(<path d="{}" stroke="{}" stroke-width=".7"/>)", lines, line_ink_);
    if (!border.empty())
        svg_.add(R"(<path d="{}" stroke="{}" stroke-width="2" stroke-linecap="square"/>)", border, line_ink_);

    svg_.add(R"(<g font-size="11" fill="{}">)", line_ink_);
    for (int x = rim; const std::string& label : diagram.column_labels) {
        for (const double y : {17.0, down - 9}) svg_.text(x, y, label);
        x += kPitch;
    }
    for (int y = rim + 4; const std::string& label : diagram.row_labels) {
        for (const double x : {13.0, across - 13}) svg_.text(x, y, label);
        y += kPitch;
    }
    svg_.add("</g>");
}

void SvgDiagram::draw_spot(const Spot& spot, bool is_numbered, int x, int y) {
    const bool is_liberty = spot.liberty_of[Color::black] || spot.liberty_of[Color::white];
    if (spot.stone != Color::none) {
        draw_stone(spot, x, y);
    } else if (!spot.number.empty() || spot.is_optional) {
        svg_.add(R"(<circle cx="{}" cy="{}" r="11" fill="{}"/>)", x, y, wood_);
        if (spot.number.empty()) write("?", x, y, 15, line_ink_);
    } else if (is_liberty) {
        draw_liberty(spot, x, y);
    } else if (spot.is_star) {
        svg_.add(R"(<circle cx="{}" cy="{}" r="2.8" fill="{}"/>)", x, y, line_ink_);
    }

    const std::string_view owner_ink = spot.territory == Color::black ? "#000" : "#fff";
    if (spot.territory != Color::none) {
        svg_.add(R"(<rect x="{}" y="{}" width="11" height="11" fill="{}" stroke="#000" stroke-width=".8"/>)", x - 5.5,
                 y - 5.5, owner_ink);
    }

    const std::string& centre = is_numbered || spot.count.empty() ? spot.number : spot.count;
    const double size_on_stone = centre.size() <= 2 ? 16 : 39.0 / static_cast<double>(centre.size());
    const double size = spot.stone == Color::none ? 20 : size_on_stone;
    if (!centre.empty())
        write(centre, x, y, size, ink_on(spot),
              centre.size() <= 2 ? R"(font-weight="bold")" : R"(letter-spacing="-.3")");
    if (is_numbered && !spot.count.empty()) {
        svg_.add(R"(<circle cx="{}" cy="{}" r="5.5" fill="#fff" stroke="#000" stroke-width=".6"/>)", x + 9, y + 10);
        write(spot.count, x + 9, y + 10, 8, "#000");
    }
    if (spot.is_last && spot.stone != Color::none) {
        svg_.add(R"(<circle cx="{}" cy="{}" r="{}" fill="{}"/>)", x, centre.empty() ? y : y + 10,
                 centre.empty() ? 4.5 : 2.2, ink_on(spot));
    }
}

void SvgDiagram::draw_stone(const Spot& spot, int x, int y) {
    const bool is_black = spot.stone == Color::black;
    const std::string_view fill = is_mono_ ? (is_black ? "#000" : "#fff") : (is_black ? "url(#slate)" : "url(#shell)");
    svg_.add(R"(<circle cx="{}" cy="{}" r="14.3" fill="{}" stroke="#000" stroke-width="{}"{}/>)", x, y, fill,
             is_mono_ ? 1.0 : 0.6,
             spot.is_optional || spot.is_dead ? R"( fill-opacity=".4" stroke-dasharray="3 2")" : "");
    if (!spot.in_atari) return;
    svg_.add(
        R"(<circle cx="{}" cy="{}" r="12.2" fill="none" stroke="{}" stroke-width="2.6" stroke-dasharray="4 2.39"/>)", x,
        y, is_mono_ ? ink_on(spot) : (is_black ? "#ff6a55" : "#d42a14"));
}

void SvgDiagram::draw_liberty(const Spot& spot, int x, int y) {
    svg_.add(R"(<path d="M{} {}l6 6-6 6-6-6z" fill="{}" stroke="#000" stroke-width=".8"/>)", x, y - 6,
             spot.liberty_of[Color::white] ? "#fff" : "#000");
    if (spot.liberty_of[Color::black] && spot.liberty_of[Color::white])
        svg_.add(R"(<path d="M{} {}v12l-6-6z" fill="#000"/>)", x, y - 6);
}

/// With `makes_room`, the mark moves to the top of the stone, so that a number can be seen.
void SvgDiagram::draw_markup(const Spot& spot, bool makes_room, int x, int y) {
    constexpr std::array<std::string_view, 5> kOutlines{"", "M0-10l8.7 15h-17.4z", "M-7.5-7.5h15v15h-15z",
                                                        "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
                                                        "M-7-7l14 14M7-7l-14 14"};
    const std::string_view own_ink = is_mono_ ? "#000" : "#1240b8";
    if (spot.markup != Markup::none) {
        const bool is_aside = makes_room || !spot.label.empty();
        const bool on_black = spot.stone == Color::black && !is_aside;
        svg_.add(R"svg(<g transform="translate({} {}) scale({})">)svg", is_aside ? x - 10 : x, is_aside ? y - 10 : y,
                 is_aside ? 0.5 : 1.0);
        if (is_aside) svg_.add(R"(<circle r="13" fill="#fff"/>)");
        svg_.add(R"(<path d="{}" fill="none" stroke="{}" stroke-width="2.2" stroke-linejoin="round"/></g>)",
                 kOutlines[static_cast<std::size_t>(spot.markup)],
                 on_black ? (is_mono_ ? "#fff" : "#9cc4ff") : own_ink);
    }
    if (spot.label.empty()) return;
    const std::string label = shorten(spot.label, 10);
    const auto cells = static_cast<double>(display_width(label));
    const double size = makes_room ? 9 : (cells <= 2 ? 15 : 11);
    const double width = std::max((cells * 0.62 * size) + 5, size + 3);
    const double centre_x = makes_room ? x + 9 : x;
    const double centre_y = makes_room ? y - 11 : y;
    svg_.add(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{}" rx="3" fill="#fff" stroke="{}"/>)",
             centre_x - (width / 2), centre_y - (size / 2) - 1.5, width, size + 3, own_ink);
    write(label, centre_x, centre_y, size, own_ink, R"(font-style="italic")");
}

/// Writes text with its middle at the height `y`.
void SvgDiagram::write(std::string_view text, double x, double y, double size, std::string_view ink,
                       std::string_view more) {
    svg_.text(x, y + (0.355 * size), text,
              fmt::format(R"(font-size="{:.1f}" fill="{}"{}{})", size, ink, more.empty() ? "" : " ", more));
}

}  // namespace sgftally
