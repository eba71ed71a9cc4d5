// A picture of a board as SVG, with its legend and remarks.
#include "draw/board.hpp"
#include "draw/svg.hpp"
#include "text/utf8.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

/// Draws the players and then what each mark means, below `y`. Returns where they end.
double draw_legend(const BoardPicture& picture, Svg& svg, SvgDiagram& drawer, double width, double y) {
    constexpr double kSampleWidth = 26;
    const bool has_totals = shows_liberties(picture.marks);
    const double name_at = has_totals ? 150 : kSampleWidth;
    for (const Color color : kColors) {
        if (!has_totals && picture.heading.player[color] == color_name(color)) continue;
        y += 25;
        drawer.draw_sample({color}, Svg::kMargin + 9, y - 4.5);
        if (has_totals)
            svg.text(Svg::kMargin + kSampleWidth, y + 0.5, picture.totals[color],
                     R"(font-size="15" font-weight="bold")");
        svg.text(Svg::kMargin + name_at, y,
                 Svg::fit(picture.heading.player[color], width - name_at - (2 * Svg::kMargin), 13));
    }
    double x = width;
    const auto explain_mark = [&](const Spot& sample, std::string_view meaning) {
        constexpr double kGap = 16;
        constexpr double kCharacterWidth = 5.6;  // on average, at this font size
        const double room = kSampleWidth + kGap + (kCharacterWidth * static_cast<double>(meaning.size()));
        if (x + room > width) {
            x = Svg::kMargin;
            y += 26;
        }
        drawer.draw_sample(sample, x + 9, y - 4.5);
        svg.text(x + kSampleWidth, y, meaning, fmt::format(R"(font-size="12" fill="{}")", svg.faint_ink()));
        x += room;
    };
    if (picture.has_territory()) {
        explain_mark({.territory = Color::black}, "Black's territory");
        explain_mark({.territory = Color::white}, "White's territory");
        explain_mark({.stone = Color::white, .is_dead = true, .territory = Color::black}, "Dead");
    }
    if (!has_totals) return y;
    if (picture.marks == Marks::liberties) {
        explain_mark({.liberty_of = {{true, false}}}, "Black's liberty");
        explain_mark({.liberty_of = {{false, true}}}, "White's liberty");
        explain_mark({.liberty_of = {{true, true}}}, "Both");
    }
    if (picture.marks == Marks::counts) explain_mark({.stone = Color::white, .count = "3"}, "Its chain's liberties");
    explain_mark({.stone = Color::white, .in_atari = true}, "In atari");
    if (std::ranges::any_of(picture.diagram.spots, &Spot::is_last))
        explain_mark({.stone = Color::white, .is_last = true}, "Last move");
    if (!picture.markup_notes.empty()) explain_mark({.markup = Markup::triangle}, "The record's own marks");
    return y;
}

}  // namespace

std::string board_as_svg(const BoardPicture& picture, bool is_mono) {
    constexpr double kLeastWidth = 440;  // for the legend
    constexpr double kCellWidth = 7.3;   // of an average character in the remarks
    constexpr double kLargestScale = 1.6;
    constexpr double kLineHeight = 20;
    constexpr double kExplanationLineHeight = 17;
    const auto [across, down] = SvgDiagram::extent_of(picture.diagram);
    // A small board is drawn larger.
    const double scale = std::clamp((kLeastWidth - (2 * Svg::kMargin)) / std::max(across, down), 1.0, kLargestScale);
    const double width = std::max(kLeastWidth, (across * scale) + (2 * Svg::kMargin));
    Svg svg(width, is_mono);
    SvgDiagram drawer(svg, is_mono);
    double y = svg.heading(picture.heading, picture.caption);
    drawer.draw(picture.diagram, (width - (across * scale)) / 2, y, scale);
    y += down * scale;

    const auto cells = static_cast<std::size_t>((width - (2 * Svg::kMargin)) / kCellWidth);
    const auto write_lines = [&](const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            y += kLineHeight;
            svg.text(Svg::kMargin, y, line, R"(font-size="14")");
        }
    };
    if (!picture.unseen_moves.empty()) y += 4;
    write_lines(wrap_list(picture.unseen_moves, cells));
    y = draw_legend(picture, svg, drawer, width, y + 2);
    if (!picture.remarks.empty()) y += kLineHeight / 2;
    for (const std::string& sentence : picture.remarks) write_lines(wrap_words(sentence, cells));
    if (!picture.explanation.empty()) y += kLineHeight;
    for (const Sentence& line : picture.explanation) {
        y += kExplanationLineHeight;
        svg.text(Svg::kMargin, y, line.text, R"(font-family="monospace" xml:space="preserve")");
    }

    const std::string totals =
        fmt::format("Black has {}, and White {}.", picture.totals[Color::black], picture.totals[Color::white]);
    return svg.finish(y + Svg::kMargin + 6,
                      fmt::format("{}. {}", picture.caption,
                                  picture.remarks.empty() ? totals : fmt::to_string(fmt::join(picture.remarks, " "))));
}

}  // namespace sgftally
