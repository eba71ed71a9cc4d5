#include "draw/board.hpp"

#include "draw/svg.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <fmt/ranges.h>

namespace sgftally {
namespace {

std::string caption_of(const BoardContent& content, Coords coords) {
    const Position& position = content.position;
    if (content.figure && content.figure->moves.size() > 1)
        return fmt::format("Moves {} to {}", content.figure->moves.front().number, content.move);
    const Step& step = content.step;
    if (!step.move.exists()) {
        return fmt::format("{} board, {} black and {} white", size_name(position.size),
                           position.stones[Color::black].count(), position.stones[Color::white].count());
    }
    return fmt::format("Move {}: {} {}{}", content.move, color_name(step.move.color),
                       step.move.places_stone() ? point_name(step.move.point, position.size, coords) : "passes",
                       step.captured > 0 ? ", taking " + counted(step.captured, "stone") : "");
}

Diagram whole_board(const Position& position, Coords coords) {
    const Size size = position.size;
    Diagram diagram = Diagram::of(Pattern::of(position, {{}, size.last_point()}));
    for (int col = 0; col < size.width; ++col)
        diagram.column_labels.push_back(coords == Coords::go ? column_name(col) : fmt::to_string(col));
    for (int row = 0; row < size.height; ++row)
        diagram.row_labels.push_back(fmt::to_string(coords == Coords::go ? size.height - row : row));
    return diagram;
}

bool shows_liberties(Marks marks) { return marks == Marks::liberties || marks == Marks::counts; }

void add_territory(const Score& score, Diagram& diagram) {
    score.dead.for_each([&](Point point) { diagram.at(point).is_dead = true; });
    for (const Color color : kColors)
        score.territory[color].for_each([&](Point point) { diagram.at(point).territory = color; });
}

void add_marks(const BoardContent& content, Marks marks, Diagram& diagram) {
    if (content.score) add_territory(*content.score, diagram);
    if (marks == Marks::best && content.step.move.places_stone()) diagram.at(content.step.move.point).is_last = true;
    if (!shows_liberties(marks)) return;
    const Board board(content.position);
    for (const Chain& chain : board.chain_slots()) {
        board.for_each_stone(chain, [&, count = board.count_liberties(chain)](Point stone) {
            Spot& spot = diagram.at(stone);
            if (spot.stone != chain.color()) return;  // a figure shows an earlier stone there
            spot.in_atari = chain.in_atari();
            if (marks == Marks::counts) spot.count = fmt::to_string(count);
        });
    }
    if (!content.figure && content.step.move.places_stone()) diagram.at(content.step.move.point).is_last = true;
    if (marks != Marks::liberties) return;
    for (const Color color : kColors)
        content.position.liberties(color).for_each([&](Point point) { diagram.at(point).liberty_of[color] = true; });
}

/// Returns the notes on the moves that cannot be seen.
std::vector<std::string> add_numbers(const Figure& figure, const BoardView& view, Diagram& diagram) {
    std::vector<std::string> notes;
    diagram.is_numbered = true;
    for (const auto& [number, move, is_drawn] : figure.moves) {
        if (!move.places_stone()) {
            notes.push_back(fmt::format("{} passes", number));
            continue;
        }
        std::string& shown = diagram.at(move.point).number;
        if (!view.region.contains(move.point)) {
            notes.push_back(fmt::format("{} elsewhere", number));
        } else if (is_drawn) {
            shown = fmt::to_string(number);
        } else {
            notes.push_back(fmt::format("{} at {}", number,
                                        shown.empty() ? point_name(move.point, diagram.size, view.coords) : shown));
        }
    }
    return notes;
}

void explain(const Position& position, Color color, Coords coords, std::vector<std::string>& lines) {
    const auto name = [&](Point point) { return point_name(point, position.size, coords); };
    lines.push_back(fmt::format("The empty points next to each of {}'s stones", color_name(color)));
    const std::size_t width = coords == Coords::go ? 4 : 7;
    std::map<Point, int> times;
    int listed = 0;
    for (const Point stone : position.stones[color].points()) {
        PointSet alone;
        alone.insert(stone);
        std::string names;
        const std::vector<Point> liberties = position.liberties_of(alone).points();
        for (const Point liberty : liberties) {
            names += fmt::format(" {}", name(liberty));
            ++times[liberty];
            ++listed;
        }
        lines.push_back(
            fmt::format("  {:{}} {}{}{}", name(stone), width, liberties.size(), names.empty() ? "" : ":", names));
    }
    int surplus = 0;
    for (const auto& [liberty, count] : times) {
        if (count == 1) continue;
        if (surplus == 0) lines.emplace_back("Listed more than once, and counted once");
        lines.push_back(fmt::format("  {:{}} {} times, {} too many", name(liberty), width, count, count - 1));
        surplus += count - 1;
    }
    if (surplus == 0) lines.emplace_back("No point is listed more than once");
    lines.push_back(fmt::format("{}'s total: {} - {} = {}", color_name(color), listed, surplus, listed - surplus));
}

std::string sum_of(const Score& score, Color color) {
    std::string sum;
    for (const auto& [name, points] : score.items_of(color)) {
        const std::string_view sign = sum.empty() ? "" : (points < 0 ? " - " : " + ");
        const bool is_one = points == 1 && (name == "stones" || name == "prisoners");
        sum += fmt::format("{}{} {}", sign, std::abs(points), name.substr(0, name.size() - (is_one ? 1 : 0)));
    }
    return fmt::format("{}: {} = {}.", color_name(color), sum, rounded(score.points_of(color)));
}

std::string legend_as_text(const BoardPicture& picture, const Screen& screen) {
    const auto sample = [&](const Spot& spot) { return spot_as_text(spot, screen); };
    const bool has_totals = shows_liberties(picture.marks);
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
        const double room = kSampleWidth + 16 + (5.6 * static_cast<double>(meaning.size()));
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

PointSet BoardContent::drawn_points() const {
    PointSet points = (figure ? figure->stones : position).all_stones();
    for (const MarkedPoint& marked : markup) points.insert(marked.point);
    return points;
}

BoardPicture::BoardPicture(Heading game, const BoardContent& content, const BoardView& view)
    : heading(std::move(game)),
      marks(view.marks),
      caption(caption_of(content, view.coords)),
      diagram(whole_board(content.figure ? content.figure->stones : content.position, view.coords)) {
    add_marks(content, marks, diagram);
    if (content.figure) unseen_moves = add_numbers(*content.figure, view, diagram);
    for (const auto& [point, markup, label] : content.markup) {
        constexpr std::array<std::string_view, 5> kNames{"", " triangle", " square", " circle", " cross"};
        Spot& spot = diagram.at(point);
        spot.markup = markup;
        spot.label = printable(label);
        if (!view.region.contains(point) || marks == Marks::best) continue;
        markup_notes.push_back(fmt::format("{}{}{}", point_name(point, diagram.size, view.coords),
                                           kNames[static_cast<std::size_t>(markup)],
                                           label.empty() ? "" : " " + quote(label, {})));
    }
    diagram = diagram.part(view.region);
    for (const Color color : kColors) {
        const int total = content.step.liberties[color];
        totals[color] = fmt::format("{} {}", total, total == 1 ? "liberty" : "liberties");
    }
    remarks = content.score ? explain_score(*content.score, view.coords) : content.remarks;
    if (view.explain) explanation = explain_totals(content.position, view.coords);
}

std::vector<std::string> explain_totals(const Position& position, Coords coords) {
    std::vector<std::string> lines;
    explain(position, Color::black, coords, lines);
    lines.emplace_back();
    explain(position, Color::white, coords, lines);
    return lines;
}

std::vector<std::string> explain_score(const Score& score, Coords coords) {
    if (!score.is_settled)
        return {"There is no count, because a border is open or a group's fate is. --dead counts it as it stands."};
    const double lead = score.black_lead();
    const std::string_view scoring = score.is_by_area() ? "area" : "territory";
    std::vector lines{sum_of(score, Color::black), sum_of(score, Color::white),
                      lead == 0
                          ? fmt::format("A draw, by {} scoring.", scoring)
                          : fmt::format("{} wins by {}, by {} scoring.",
                                        color_name(lead > 0 ? Color::black : Color::white), std::abs(lead), scoring)};
    if (score.dead_from == DeadFrom::marks) lines.emplace_back("The territories are those that the record marks.");
    if (score.dead_from != DeadFrom::estimate) return lines;
    lines.emplace_back("The dead stones are an estimate, which --dead overrides.");
    if (!score.forced.empty()) {
        std::vector<std::string> names;
        score.forced.for_each([&](Point point) { names.push_back(point_name(point, score.position.size, coords)); });
        lines.push_back(fmt::format("Filling the neutral points forces a move at {}.", fmt::join(names, ", ")));
    }
    if (!score.terms.is_over)
        lines.emplace_back("The players have not passed, so the last moves may change a point or two.");
    return lines;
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
    text += picture.remarks.empty() ? "" : "\n";
    for (const std::string& sentence : picture.remarks)
        text += fmt::format("{}\n", fmt::join(wrap_words(sentence, screen.width), "\n"));
    for (const std::string& line : picture.explanation) text.append("\n").append(line);
    return picture.explanation.empty() ? text : text + '\n';
}

std::string board_as_svg(const BoardPicture& picture, bool is_mono) {
    constexpr double kLeastWidth = 440;
    constexpr double kCellWidth = 7.3;
    const auto [across, down] = SvgDiagram::extent_of(picture.diagram);
    // A small board is drawn larger.
    const double scale = std::clamp((kLeastWidth - (2 * Svg::kMargin)) / std::max(across, down), 1.0, 1.6);
    const double width = std::max(kLeastWidth, (across * scale) + (2 * Svg::kMargin));
    Svg svg(width, is_mono);
    SvgDiagram drawer(svg, is_mono);
    double y = svg.heading(picture.heading, picture.caption);
    drawer.draw(picture.diagram, (width - (across * scale)) / 2, y, scale);
    y += down * scale;
    y += picture.unseen_moves.empty() ? 0 : 4;
    for (const std::string& line :
         wrap_list(picture.unseen_moves, std::size_t((width - (2 * Svg::kMargin)) / kCellWidth)))
        svg.text(Svg::kMargin, y += 20, line, R"(font-size="14")");
    y = draw_legend(picture, svg, drawer, width, y + 2) + (picture.remarks.empty() ? 0 : 10);
    for (const std::string& sentence : picture.remarks) {
        for (const std::string& line : wrap_words(sentence, std::size_t((width - (2 * Svg::kMargin)) / kCellWidth)))
            svg.text(Svg::kMargin, y += 20, line, R"(font-size="14")");
    }
    y += picture.explanation.empty() ? 0 : 20;
    for (const std::string& line : picture.explanation)
        svg.text(Svg::kMargin, y += 17, line, R"(font-family="monospace" xml:space="preserve")");
    const std::string totals =
        fmt::format("Black has {}, and White {}.", picture.totals[Color::black], picture.totals[Color::white]);
    return svg.finish(y + Svg::kMargin + 6,
                      fmt::format("{}. {}", picture.caption,
                                  picture.remarks.empty() ? totals : fmt::to_string(fmt::join(picture.remarks, " "))));
}

}  // namespace sgftally
