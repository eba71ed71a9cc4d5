#include "draw/svg.hpp"

#include "text/display.hpp"

namespace sgftally {

std::string escape_markup(std::string_view text) {
    std::string result;
    for (const char byte : printable(text)) {
        switch (byte) {
            case '&': result += "&amp;"; break;
            case '<': result += "&lt;"; break;
            case '>': result += "&gt;"; break;
            case '"': result += "&quot;"; break;
            default: result += byte;
        }
    }
    return result;
}

void Svg::text(double x, double y, std::string_view text, std::string_view attributes) {
    add(R"(<text x="{:.1f}" y="{:.1f}"{}{}>{}</text>)", x, y, attributes.empty() ? "" : " ", attributes,
        escape_markup(text));
}

std::string Svg::fit(std::string_view text, double room, double font_size) {
    constexpr double kEmsACell = 0.6;
    return shorten(text, static_cast<std::size_t>(room / (kEmsACell * font_size)));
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

}  // namespace sgftally
