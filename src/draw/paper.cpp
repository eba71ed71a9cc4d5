#include "draw/paper.hpp"

#include "draw/svg.hpp"

namespace sgftally {
namespace {

constexpr std::string_view kPaperStyle = R"(
@page { margin: 12mm; }
body { margin: 0; font: 10.5pt/1.3 "Helvetica Neue", Arial, "Noto Sans", sans-serif; color: #000; background: #fff; }
section { width: 180mm; margin: 0 auto; break-after: page; }
section:last-child { break-after: auto; }
h1 { height: 8mm; margin: 0; font-size: 13pt; }
h1, small { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
figure { display: flex; flex-direction: column; min-height: 0; margin: 0; padding-bottom: 2mm; }
svg { flex: 0 1 auto; align-self: start; min-height: 0; max-width: 100%; }
@media screen { section { margin: 8mm auto; } }
)";

}  // namespace

PrintedBoard::PrintedBoard(const BoardContent& content, const BoardView& view, std::string_view summary) {
    const BoardPicture picture({}, content, view);
    const auto [across, down] = SvgDiagram::extent_of(picture.diagram);
    Svg drawing(across, true);
    SvgDiagram(drawing, true).draw(picture.diagram, 0, 0, 1);
    svg = drawing.finish(down, summary);
    unseen_moves = picture.unseen_moves;
}

std::string page_to_print(std::string_view title, Language language, std::string_view style, std::string_view body) {
    return fmt::format(
        "<!doctype html>\n<html lang=\"{}\">\n<meta "
        "charset=\"utf-8\">\n<title>{}</title>\n<style>{}{}</style>\n{}</html>\n",
        language == Language::chinese ? "zh-Hans" : "en", escape_markup(title), kPaperStyle, style, body);
}

}  // namespace sgftally
