#include "draw/worksheet.hpp"

#include "draw/board.hpp"
#include "draw/svg.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

/// A page of 180 by 250 mm fits both A4 and Letter.
constexpr std::string_view kSheetStyle = R"(
@page { margin: 12mm; }
body { margin: 0; font: 10.5pt/1.3 "Helvetica Neue", Arial, "Noto Sans", sans-serif; color: #000; background: #fff; }
section { width: 180mm; margin: 0 auto; break-after: page; }
section:last-child { break-after: auto; }
h1 { height: 8mm; margin: 0; font-size: 13pt; }
.figures { display: grid; grid: repeat(3, 80mm) / repeat(2, minmax(0, 1fr)); gap: 0 8mm; }
figure { display: flex; flex-direction: column; min-height: 0; margin: 0; padding-bottom: 2mm; }
svg { flex: 0 1 auto; align-self: start; min-height: 0; max-width: 100%; }
small { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
@media screen { section { margin: 8mm auto; } }
)";

std::string figure_of(const Problem& problem, Region view, std::span<const Point> line,
                      std::vector<std::string>& notes) {
    BoardContent content{{problem.position}};
    problem.marked().for_each([&](Point stone) { content.markup.push_back({stone, Markup::triangle}); });
    Figure figure{problem.position};
    Color color = problem.color();
    for (const Point point : line) {
        figure.add(figure.moves.size() + 1, {point, color});
        color = opponent(color);
    }
    if (!line.empty()) content.figure = std::move(figure);
    const BoardPicture picture({}, content, {.region = view, .marks = Marks::none});
    notes = picture.unseen_moves;
    const auto [across, down] = SvgDiagram::extent_of(picture.diagram);
    Svg svg(across, true);
    SvgDiagram(svg, true).draw(picture.diagram, 0, 0, 1);
    return svg.finish(down, problem.task());
}

}  // namespace

std::string question_as_html(const Problem& problem, Region view) {
    std::vector<std::string> notes;
    return fmt::format("<b>{} to play.</b> {}</figcaption>\n{}", color_name(problem.color()), problem.task(),
                       figure_of(problem, view, {}, notes));
}

std::string answer_as_html(const Problem& problem, Region view, std::string_view source) {
    std::vector<std::string> answers;
    answers.reserve(problem.right.size());
    for (const std::vector<Point>& line : problem.right)
        answers.push_back(point_name(line.front(), problem.position.size));
    std::vector<std::string> notes;
    const std::string figure = figure_of(problem, view, problem.right.front(), notes);
    return fmt::format("<b>{} {}.</b> {}{}<small>{}</small></figcaption>\n{}", color_name(problem.color()),
                       fmt::join(answers, " or "), fmt::join(notes, ", "), notes.empty() ? "" : ".",
                       escape_markup(source), figure);
}

std::string worksheet_as_html(std::span<const SheetEntry> entries) {
    constexpr std::size_t kOnPage = 6;
    std::string pages;
    for (const auto& [title, part] : {std::pair("Problems", &SheetEntry::question), {"Answers", &SheetEntry::answer}}) {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (i % kOnPage == 0) pages += fmt::format("<section><h1>{}</h1><div class=\"figures\">\n", title);
            pages += fmt::format("<figure><figcaption>{}. {}</figure>\n", i + 1, entries[i].*part);
            if ((i + 1) % kOnPage == 0 || i + 1 == entries.size()) pages += "</div></section>\n";
        }
    }
    return fmt::format(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Go "
        "problems</title>\n<style>{}</style>\n{}</html>\n",
        kSheetStyle, pages);
}

}  // namespace sgftally
