// A picture of a board as text, with its legend and remarks.
#include "draw/board.hpp"
#include "text/utf8.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

std::string legend_as_text(const BoardPicture& picture, const Screen& screen) {
    const auto sample = [&](const Spot& spot) { return spot_as_text(spot, screen); };
    const bool has_totals = shows_liberties(picture.marks);
    std::string text;
    for (const Color color : kColors) {
        constexpr std::size_t kBesideName = 21;  // the sample before it, and the total after it
        const std::string label =
            shorten(picture.heading.player[color], screen.width - std::min(screen.width, kBesideName));
        text += fmt::format("{} {}{}\n", sample({color}), screen.ascii ? only_ascii(label) : label,
                            has_totals ? ", " + screen.paint(fmt::emphasis::bold, picture.totals[color]) : "");
    }
    if (picture.marks == Marks::liberties) {
        text +=
            fmt::format("{} Black's liberty  {} White's liberty  {} both\n", sample({.liberty_of = {{true, false}}}),
                        sample({.liberty_of = {{false, true}}}), sample({.liberty_of = {{true, true}}}));
    }
    if (picture.has_territory()) {
        text +=
            fmt::format("{} Black's territory  {} White's territory {}{} dead\n", sample({.territory = Color::black}),
                        sample({.territory = Color::white}), sample({.stone = Color::black, .is_dead = true}),
                        sample({.stone = Color::white, .is_dead = true}));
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

std::string board_as_text(const BoardPicture& picture, const Screen& screen) {
    std::string text = fmt::format("{}{}\n\n{}\n", heading_as_text(picture.heading, screen), picture.caption,
                                   diagram_as_text(picture.diagram, screen));
    for (const std::string& line : wrap_list(picture.unseen_moves, screen.width)) text.append(line).append("\n");
    if (!picture.unseen_moves.empty()) text += '\n';
    text += legend_as_text(picture, screen);
    if (!picture.markup_notes.empty())
        text += brackets_as_text("[ ]", screen) + " the record's own labels and marks:\n";
    for (const std::string& line :
         wrap_list(picture.markup_notes, screen.width - std::min<std::size_t>(screen.width, 4)))
        text += fmt::format("    {}\n", screen.ascii ? only_ascii(line) : line);
    if (!picture.remarks.empty()) text += '\n';
    for (const std::string& sentence : picture.remarks)
        text += fmt::format("{}\n", fmt::join(wrap_words(sentence, screen.width), "\n"));
    for (const Sentence& line : picture.explanation) text.append("\n").append(line.text);
    return picture.explanation.empty() ? text : text + '\n';
}

}  // namespace sgftally
