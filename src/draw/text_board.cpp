#include "draw/text_diagram.hpp"
#include "text/display.hpp"

namespace sgftally {
namespace {

std::string legend_as_text(const BoardPicture& picture, const Screen& screen) {
    const auto sample = [&](const Spot& spot) { return spot_as_text(spot, screen); };
    const bool has_totals = picture.marks != Marks::none;
    std::string text;
    for (const Color color : kColors) {
        const std::string label =
            shorten(picture.heading.player[color], screen.width - std::min<std::size_t>(screen.width, 21));
        text += fmt::format("{} {}{}\n", sample({color}), screen.ascii ? only_ascii(label) : label,
                            has_totals ? ", " + screen.paint(fmt::emphasis::bold, picture.totals[color]) : "");
    }
    if (picture.marks == Marks::liberties) {
        text +=
            fmt::format("{} Black's liberty  {} White's liberty  {} both\n", sample({.liberty_of = {{true, false}}}),
                        sample({.liberty_of = {{false, true}}}), sample({.liberty_of = {{true, true}}}));
    }
    if (picture.marks == Marks::counts)
        text += fmt::format("The number after {} is the liberties of its chain\n",
                            picture.diagram.is_numbered ? "a stone's /" : "a stone");
    if (has_totals) {
        text += fmt::format(
            "{}{} in atari{}\n", sample({.stone = Color::black, .in_atari = true}),
            sample({.stone = Color::white, .in_atari = true}),
            picture.diagram.is_numbered ? "" : fmt::format("  {} last move", brackets_as_text("( )", screen)));
    }
    return text;
}

}  // namespace

std::string heading_as_text(const Heading& heading, const Screen& screen) {
    const auto line = [&](const std::string& text) {
        return shorten(screen.ascii ? only_ascii(text) : text, screen.width);
    };
    return screen.paint(fmt::emphasis::bold, line(heading.title)) + '\n' +
           (heading.details.empty() ? "" : line(heading.details) + '\n');
}

std::string board_as_text(const BoardPicture& picture, const Screen& screen) {
    std::string text = fmt::format("{}{}\n\n{}\n", heading_as_text(picture.heading, screen), picture.caption,
                                   diagram_as_text(picture.diagram, screen));
    for (const std::string& line : wrap_list(picture.unseen_moves, screen.width)) text.append(line).append("\n");
    text += picture.unseen_moves.empty() ? "" : "\n";
    text += legend_as_text(picture, screen);
    if (!picture.markup_notes.empty())
        text += brackets_as_text("[ ]", screen) + " the record's own labels and marks:\n";
    for (const std::string& line :
         wrap_list(picture.markup_notes, screen.width - std::min<std::size_t>(screen.width, 4)))
        text += fmt::format("    {}\n", screen.ascii ? only_ascii(line) : line);
    for (const std::string& line : picture.explanation) text.append("\n").append(line);
    return picture.explanation.empty() ? text : text + '\n';
}

}  // namespace sgftally
