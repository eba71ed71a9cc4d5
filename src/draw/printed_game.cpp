#include "draw/printed_game.hpp"

#include "draw/paper.hpp"
#include "draw/svg.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

constexpr std::string_view kGameStyle = R"(p { height: 6mm; margin: 0; }
figure { display: grid; grid: 116mm / 116mm 1fr; gap: 4mm; break-inside: avoid; }
figure svg { width: 100%; height: 100%; }
figcaption { padding-top: 6mm; }
figcaption b { display: block; }
figcaption span { white-space: nowrap; }
)";

}  // namespace

std::string game_as_html(const Heading& heading, std::string_view terms, std::span<const BoardContent> figures,
                         const BoardView& view) {
    constexpr std::size_t kOnPage = 2;
    const std::string players = fmt::format("{} · {}", heading.player[Color::black], heading.player[Color::white]);
    const std::string details =
        fmt::format("{}{}{}", heading.details, heading.details.empty() || terms.empty() ? "" : ", ", terms);
    std::string pages;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (i % kOnPage == 0)
            pages += fmt::format("<section><h1>{}</h1><p>{}</p>\n", escape_markup(players), escape_markup(details));
        const std::string caption = BoardPicture({}, figures[i], view).caption;
        const PrintedBoard board(figures[i], view, caption);
        pages += fmt::format("<figure>{}<figcaption><b>Figure {}</b> {}<br><br><span>{}</span></figcaption></figure>\n",
                             board.svg, i + 1, caption, fmt::join(board.unseen_moves, ",</span> <span>"));
        if ((i + 1) % kOnPage == 0 || i + 1 == figures.size()) pages += "</section>\n";
    }
    return page_to_print(heading.title, Language::english, kGameStyle, pages);
}

}  // namespace sgftally
