#include "patterns/placements.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace sgftally {
namespace {

/// The lines of the board at which a pattern's side of this length can start.
auto possible_starts(int length, int lines, bool at_first_edge, bool at_last_edge) {
    const int room = lines - length;  // negative if the pattern does not fit
    const int first = at_last_edge ? std::max(room, 0) : 0;
    const int last = at_first_edge ? std::min(room, 0) : room;
    return std::views::iota(first, std::max(first, last + 1));
}

}  // namespace

std::vector<Placements::Shape> Placements::shapes_of(const Pattern& pattern) {
    std::vector<Shape> shapes;
    std::map<std::vector<std::tuple<int, int, int, Demand>>, std::size_t> kinds;  // row, column, move number or 0
    for (const bool is_swapped : {false, true}) {
        for (const Symmetry symmetry : kSymmetries)
            shapes.push_back({pattern.turned(symmetry, is_swapped), symmetry, is_swapped});
    }
    for (Shape& shape : shapes) {
        decltype(kinds)::key_type demands;
        for_each_point(shape.pattern.size, [&](Point point) {
            const Demand demand = shape.pattern.at(point);
            if (demand == Demand::anything) return;
            if (demands.empty()) shape.anchor = point;
            demands.emplace_back(point.row - shape.anchor.row, point.col - shape.anchor.col, 0, demand);
            for (const Color color : kColors) {
                if (demand == exactly(color)) shape.wants[color].insert(point);
                if (demand == exactly(color) || !allows(demand, color)) shape.cares[color].insert(point);
            }
        });
        for (const auto& [number, move] : shape.pattern.sequence)
            demands.emplace_back(move.point.row - shape.anchor.row, move.point.col - shape.anchor.col, number,
                                 exactly(move.color));
        shape.kind = kinds.try_emplace(demands, kinds.size()).first->second;
    }
    return shapes;
}

Placements::Placements(std::span<const Shape> shapes, Size board)
    : board_(board),
      need_stones_(shapes[0].wants != Stones{}),
      shapes_(shapes),
      affected_(kContents * (board.index_of(board.last_point()) + 1)) {
    const bool asks_nothing = shapes[0].cares == Stones{};
    // For each point and kind of shape, one more than the number of the placement that is anchored there; or 0.
    std::vector<std::uint32_t> anchored(shapes.size() * affected_.size() / kContents);
    for (std::size_t number = 0; number < shapes.size(); ++number) {
        const Shape& shape = shapes[number];
        const Size size = shape.pattern.size;
        const Edges edges = shape.pattern.edges;
        for (const int row : possible_starts(size.height, board.height, edges.top, edges.bottom)) {
            for (const int col : possible_starts(size.width, board.width, edges.left, edges.right)) {
                const Point origin = Point::at(row, col);
                const std::size_t slot = (board.index_of(origin + shape.anchor) * shapes.size()) + shape.kind;
                std::uint32_t& known = anchored[asks_nothing ? 0 : slot];
                if (known == 0) {
                    placements_.push_back({origin, static_cast<std::uint16_t>(number), 0});
                    known = count();
                }
                Placement& placement = placements_[known - 1];
                const Shape& first = shapes[placement.shape];
                if (placement.origin == origin && first.pattern.size == size && first.is_swapped == shape.is_swapped)
                    placement.equal_shapes |= static_cast<std::uint16_t>(1U << number);
            }
        }
    }
    std::ranges::stable_sort(placements_, {}, &Placement::origin);
    bytes_ = std::span(placements_).size_bytes() + std::span(affected_).size_bytes();
}

bool Placements::could_match(std::uint32_t number, const Stones& stones) const {
    const auto [origin, index, equal_shapes] = placements_[number];
    std::uint64_t lacking = 0;
    for (int row = 0; row < shapes_[index].pattern.size.height; ++row) {
        for (const Color color : kColors)
            lacking |= shapes_[index].wants[color].row(row) << origin.col & ~stones[color].row(origin.row + row);
    }
    return lacking == 0;
}

Region Placements::region(std::uint32_t number) const {
    const Placement& placement = placements_[number];
    return {placement.origin, placement.origin + shapes_[placement.shape].pattern.size.last_point()};
}

Move Placements::in_pattern(std::uint32_t number, Move move) const {
    const Placement& placement = placements_[number];
    Point first = kPass;
    for (unsigned equal_shapes = placement.equal_shapes; equal_shapes != 0; equal_shapes &= equal_shapes - 1) {
        const Shape& shape = shapes_[static_cast<std::size_t>(std::countr_zero(equal_shapes))];
        first = std::min(first, shape.symmetry.inverse().apply(move.point - placement.origin, shape.pattern.size));
    }
    return {first, is_swapped(number) ? opponent(move.color) : move.color};
}

[[gnu::noinline]] std::vector<Placements::Candidate> Placements::find_affected(Point point, Color color) const {
    std::vector<Candidate> affected;
    for (std::uint32_t number = 0; number < count(); ++number) {
        if (!region(number).contains(point)) continue;
        const Point inside = point - placements_[number].origin;
        const Shape& shape = shapes_[placements_[number].shape];
        const Demand demand = shape.pattern.at(inside);
        const bool helps = color == Color::none ? allows(demand, color) : demand == exactly(color);
        if (demand == Demand::anything || !helps) continue;
        affected.push_back({number, stones_around(inside, shape.cares), stones_around(inside, shape.wants)});
    }
    bytes_ += affected.capacity() * sizeof(Candidate);
    return affected;
}

}  // namespace sgftally
