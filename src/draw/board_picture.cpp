#include "draw/board_picture.hpp"

#include "draw/explanation.hpp"
#include "go/board.hpp"
#include "text/display.hpp"
#include "text/finding.hpp"

namespace sgftally {
namespace {

std::string caption_of(const Scene& scene, Coords coords) {
    const Position& position = scene.position;
    if (scene.figure && scene.figure->moves().size() > 1)
        return fmt::format("Moves {} to {}", scene.figure->moves().front().number, scene.move);
    const Step& step = scene.step;
    if (!step.move.exists()) {
        return fmt::format("{} board, {} black and {} white", size_name(position.size),
                           position.stones[Color::black].count(), position.stones[Color::white].count());
    }
    return fmt::format("Move {}: {} {}{}", scene.move, color_name(step.move.color),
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

void add_marks(const Scene& scene, Marks marks, Diagram& diagram) {
    if (marks == Marks::none) return;
    const Board board(scene.position);
    for (const Chain& chain : board.chains()) {
        board.for_each_stone(chain, [&, count = board.count_liberties(chain)](Point stone) {
            Spot& spot = diagram.at(stone);
            if (spot.stone != chain.color()) return;  // a figure shows an earlier stone there
            spot.in_atari = chain.in_atari();
            if (marks == Marks::counts) spot.count = fmt::to_string(count);
        });
    }
    if (!scene.figure && scene.step.move.places_stone()) diagram.at(scene.step.move.point).is_last = true;
    if (marks != Marks::liberties) return;
    for (const Color color : kColors)
        scene.position.liberties(color).for_each([&](Point point) { diagram.at(point).liberty_of[color] = true; });
}

/// Returns the notes on the moves that cannot be seen.
std::vector<std::string> add_numbers(const Figure& figure, const BoardView& view, Diagram& diagram) {
    std::vector<std::string> notes;
    diagram.is_numbered = true;
    for (const auto& [number, move, is_drawn] : figure.moves()) {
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

void Figure::add_move(std::uint32_t number, Move move) {
    const bool is_drawn = move.places_stone() && stones_.at(move.point) == Color::none;
    if (is_drawn) stones_.stones[move.color].insert(move.point);
    moves_.push_back({number, move, is_drawn});
}

void Figure::add_setup(const Position& now) {
    for (const Color color : kColors) stones_.stones[color] |= now.stones[color].without(stones_.all_stones());
}

PointSet Scene::drawn_points() const {
    PointSet points = (figure ? figure->stones() : position).all_stones();
    for (const MarkedPoint& marked : markup) points.insert(marked.point);
    return points;
}

BoardPicture::BoardPicture(Heading game, const Scene& scene, const BoardView& view)
    : heading(std::move(game)),
      marks(view.marks),
      caption(caption_of(scene, view.coords)),
      diagram(whole_board(scene.figure ? scene.figure->stones() : scene.position, view.coords)) {
    add_marks(scene, marks, diagram);
    if (scene.figure) unseen_moves = add_numbers(*scene.figure, view, diagram);
    for (const auto& [point, markup, label] : scene.markup) {
        constexpr std::array<std::string_view, 5> kNames{"", " triangle", " square", " circle", " cross"};
        Spot& spot = diagram.at(point);
        spot.markup = markup;
        spot.label = printable(label);
        if (!view.region.contains(point)) continue;
        markup_notes.push_back(fmt::format("{}{}{}", point_name(point, diagram.size, view.coords),
                                           kNames[static_cast<std::size_t>(markup)],
                                           label.empty() ? "" : " " + quote(label, {})));
    }
    diagram = diagram.part(view.region);
    for (const Color color : kColors) {
        const int count = scene.step.liberties[color];
        totals[color] = fmt::format("{} {}", count, count == 1 ? "liberty" : "liberties");
    }
    if (view.explain) explanation = explain_totals(scene.position, view.coords);
}

}  // namespace sgftally
