#include "draw/board.hpp"

#include "text/utf8.hpp"
#include "text/wording.hpp"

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

}  // namespace

void Figure::add(std::size_t number, Move move) {
    const bool is_drawn = move.places_stone() && stones.at(move.point) == Color::none;
    moves.push_back({static_cast<std::uint32_t>(number), move, is_drawn});
    if (is_drawn) stones.stones[move.color].insert(move.point);
}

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

}  // namespace sgftally
