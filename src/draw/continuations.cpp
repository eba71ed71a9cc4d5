#include "draw/continuations.hpp"

#include "draw/svg.hpp"
#include "go/notation.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <numeric>

namespace sgftally {
namespace {

/// The commonest moves. More could not be taken in at a glance.
std::span<const Continuation> shown_of(const ContinuationsPicture& picture) {
    constexpr std::size_t kMostShown = 15;
    return std::span(picture.ranked).first(std::min(picture.ranked.size(), kMostShown));
}

Diagram lettered(const ContinuationsPicture& picture) {
    Diagram diagram = Diagram::of(picture.pattern);
    for (const Continuation& one : shown_of(picture)) diagram.at(one.move.point).number = one.label;
    return diagram;
}

std::string search_line(const ContinuationsPicture& picture) {
    return fmt::format("{} in {} of {} searched", counted(picture.hits, "hit"), with_commas(picture.games_found),
                       counted(picture.games_searched, "game"));
}

/// What the rows that are shown leave out.
std::vector<std::string> rest_lines(const ContinuationsPicture& picture) {
    const auto hits_of = [](std::span<const Continuation> list) {
        return std::transform_reduce(list.begin(), list.end(), std::uint64_t{0}, std::plus{},
                                     std::mem_fn(&Continuation::hits));
    };
    const auto rarer = std::span(picture.ranked).subspan(shown_of(picture).size());
    const std::uint64_t unanswered = picture.hits - hits_of(picture.ranked);
    std::vector<std::string> lines;
    if (!rarer.empty())
        lines.push_back(fmt::format("{} more in {}, which the table formats list", counted(hits_of(rarer), "hit"),
                                    counted(rarer.size(), "rarer move")));
    if (unanswered > 0)
        lines.push_back(fmt::format("{} with no later move inside the diagram", counted(unanswered, "hit")));
    return lines;
}

double part_of(std::uint64_t some, std::uint64_t all) { return static_cast<double>(some) / static_cast<double>(all); }

std::string percent(std::uint64_t some, std::uint64_t all) {
    return all == 0 ? "-" : fmt::format("{:.0f}%", 100 * part_of(some, all));
}

/// The rows of the SVG, each a bar whose parts are the wins, the other games and the losses.
double draw_bars(const ContinuationsPicture& picture, Svg& svg, SvgDiagram& drawer, double left, double y) {
    constexpr double kBar = 170;
    const std::string heading = fmt::format(R"(font-size="12" fill="{}" text-anchor="end")", svg.faint_ink());
    svg.text(left + 104, y, "played", heading);
    svg.text(left + 156, y, "share", heading);
    svg.text(left + 212, y, "at once", heading);
    svg.text(left + 260, y, "won", heading);
    svg.add(
        R"(<rect x="{}" y="{}" width="10" height="10" fill="#2a7f62"/><rect x="{}" y="{}" width="10" height="10" fill="#d9a091"/>)",
        left + 274, y - 9, left + 328, y - 9);
    svg.text(left + 314, y, "wins", heading);
    svg.text(left + 378, y, "losses", heading);
    for (const Continuation& one : shown_of(picture)) {
        y += 25;
        svg.text(left + 8, y + 1, one.label, R"(font-size="17" font-weight="bold" text-anchor="middle")");
        drawer.draw_sample({one.move.color}, left + 32, y - 4.5);
        constexpr std::string_view kRight = R"(text-anchor="end")";
        svg.text(left + 104, y, with_commas(one.hits), R"(text-anchor="end" font-weight="bold")");
        svg.text(left + 156, y, percent(one.hits, picture.hits), kRight);
        svg.text(left + 212, y, percent(one.at_once, one.hits), kRight);
        svg.text(left + 260, y, percent(one.wins, one.wins + one.losses), kRight);
        double x = left + 274;
        for (const auto& [count, ink] :
             {std::pair(one.wins, "#2a7f62"), {one.hits - one.wins - one.losses, "#cfcac0"}, {one.losses, "#d9a091"}}) {
            const double width = kBar * part_of(count, picture.ranked.front().hits);
            if (count > 0)
                svg.add(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="14" fill="{}"/>)", x, y - 12, width, ink);
            x += width;
        }
    }
    return y;
}

}  // namespace

std::string continuations_as_text(const ContinuationsPicture& picture, const Screen& screen) {
    std::string text = fmt::format("{}\n\n{}", screen.paint(fmt::emphasis::bold, search_line(picture)),
                                   diagram_as_text(lettered(picture), screen));
    constexpr std::string_view kRow = "{:5}  {:5}  {:>3}  {:>3}  {:>7}  {:>7}  {:>7}  {:>7}  {:>4}{}\n";
    if (!picture.ranked.empty())
        text +=
            '\n' + fmt::format(kRow, "label", "color", "row", "col", "hits", "at_once", "wins", "losses", "won", "");
    for (const Continuation& one : shown_of(picture)) {
        constexpr double kBar = 14;
        std::string bar = "  ";
        for (auto cells = std::lround(kBar * part_of(one.hits, picture.ranked.front().hits)); cells > 0; --cells)
            bar += screen.pick("█", "#");
        text += fmt::format(kRow, one.label, color_letter(one.move.color), one.move.point.row, one.move.point.col,
                            one.hits, one.at_once, one.wins, one.losses, percent(one.wins, one.wins + one.losses),
                            bar.size() > 2 ? bar : "");
    }
    std::vector<std::string> rest = rest_lines(picture);
    if (!picture.whose.empty())
        std::ranges::move(wrap_words(screen.ascii ? only_ascii(picture.whose) : picture.whose, screen.width),
                          std::back_inserter(rest));
    if (!rest.empty()) text += '\n';
    for (const std::string& line : rest) text += line + '\n';
    return text;
}

std::string continuations_as_svg(const ContinuationsPicture& picture) {
    constexpr double kTableWidth = 450;
    constexpr double kTop = 70;
    const Diagram diagram = lettered(picture);
    const auto [across, down] = SvgDiagram::extent_of(diagram);
    const double scale = std::clamp(300 / std::max(across, down), 0.8, 1.6);
    const double left = (2 * Svg::kMargin) + (across * scale) + 6;
    Svg svg(left + kTableWidth + Svg::kMargin);
    SvgDiagram drawer(svg, false);
    const std::string faint = fmt::format(R"(fill="{}")", svg.faint_ink());
    svg.text(Svg::kMargin, Svg::kMargin + 12, "What was played next", R"(font-size="16" font-weight="bold")");
    svg.text(Svg::kMargin, Svg::kMargin + 31, search_line(picture), faint);
    drawer.draw(diagram, Svg::kMargin, kTop, scale);
    double y = kTop;
    if (!picture.ranked.empty()) y = draw_bars(picture, svg, drawer, left, kTop + 10) + 10;

    constexpr double kLineHeight = 19;
    constexpr std::size_t kCellsInTable = 56;
    std::vector<std::string> lines = rest_lines(picture);
    std::ranges::move(wrap_words(picture.whose, kCellsInTable), std::back_inserter(lines));
    for (const std::string& line : lines) {
        if (line.empty()) continue;
        y += kLineHeight;
        svg.text(left, y, line, faint);
    }
    return svg.finish(std::max(y + 6, kTop + (down * scale)) + Svg::kMargin, search_line(picture));
}

}  // namespace sgftally
