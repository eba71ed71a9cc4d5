#include "analysis/placements.hpp"

#include <map>
#include <ranges>

namespace sgftally {
namespace {

/// What a pattern asks of which points, counted from the first that it asks anything of.
struct Demands {
    Point first{};
    std::vector<std::tuple<int, int, Demand>> demands{};

    explicit Demands(const Pattern& pattern) {
        for_each_point(pattern.size, [&](Point point) {
            if (pattern.at(point) == Demand::anything) return;
            if (demands.empty()) first = point;
            demands.emplace_back(point.row - first.row, point.col - first.col, pattern.at(point));
        });
    }
};

/// Where a side of this length can start.
auto starts(int length, int lines, bool at_first_edge, bool at_last_edge) {
    const int last = lines - length;
    const int begin = at_last_edge ? std::max(last, 0) : 0;
    return std::views::iota(begin, std::max(begin, (at_first_edge ? std::min(last, 0) : last) + 1));
}

}  // namespace

std::vector<Placements::Shape> Placements::shapes_of(const Pattern& pattern) {
    std::vector<Shape> shapes;
    std::map<decltype(Demands::demands), std::size_t> kinds;
    for (const bool is_swapped : {false, true}) {
        for (const Symmetry symmetry : kSymmetries) {
            const Pattern turned = pattern.turned(symmetry, is_swapped);
            const Demands asked(turned);
            shapes.push_back({turned, symmetry, is_swapped, tests_of(turned), asked.first,
                              kinds.try_emplace(asked.demands, kinds.size()).first->second});
        }
    }
    return shapes;
}

std::vector<Placements::RowTest> Placements::tests_of(const Pattern& pattern) {
    std::vector<RowTest> tests(static_cast<std::size_t>(std::max(pattern.size.height, 2)));
    for_each_point(pattern.size, [&](Point point) {
        RowTest& test = tests[point.row];
        test.row = point.row;
        for (const Color color : kColors) {
            const bool wants = pattern.at(point) == exactly(color);
            test.wants[color] |= static_cast<std::uint64_t>(wants) << point.col;
            test.cares[color] |= static_cast<std::uint64_t>(wants || !allows(pattern.at(point), color)) << point.col;
        }
    });
    std::ranges::stable_sort(tests, std::greater{}, [](const RowTest& test) {
        return std::popcount(test.wants[Color::black] | test.wants[Color::white]);
    });
    return tests;
}

Placements::Placements(std::span<const Shape> shapes, Size board)
    : board_(board),
      need_stones_(shapes[0].tests[0].wants != PerColor<std::uint64_t>{}),
      shapes_(shapes),
      affected_(3 * (board.index_of(board.last_point()) + 1)) {
    const bool asks_nothing = std::ranges::all_of(
        shapes[0].tests, [](const RowTest& test) { return test.cares == PerColor<std::uint64_t>{}; });
    // For each point and kind of shape, one more than the number of the placement that is anchored there; or 0.
    std::vector<std::uint32_t> anchored(shapes.size() * affected_.size() / 3);
    for (std::size_t number = 0; number < shapes.size(); ++number) {
        const Shape& shape = shapes[number];
        const auto& [size, edges, points] = shape.pattern;
        for (const int row : starts(size.height, board.height, edges.top, edges.bottom)) {
            for (const int col : starts(size.width, board.width, edges.left, edges.right)) {
                const Point origin = Point::at(row, col);
                std::uint32_t& known =
                    anchored[asks_nothing ? 0 : (board.index_of(origin + shape.anchor) * shapes.size()) + shape.kind];
                if (known == 0) {
                    placements_.push_back({origin, static_cast<std::uint16_t>(number), 0});
                    known = count();
                }
                Placement& placement = placements_[known - 1];
                const Shape& first = shapes[placement.shape];
                if (placement.origin == origin && first.pattern.size == size && first.is_swapped == shape.is_swapped)
                    placement.readings |= static_cast<std::uint16_t>(1U << number);
            }
        }
    }
    std::ranges::stable_sort(placements_, {}, &Placement::origin);
    bytes_ = std::span(placements_).size_bytes() + std::span(affected_).size_bytes();
}

std::vector<std::uint32_t> Placements::find_affected(Point point, Color color) const {
    std::vector<std::uint32_t> affected;
    for (std::uint32_t number = 0; number < count(); ++number) {
        if (!region(number).contains(point)) continue;
        const Demand demand = shapes_[placements_[number].shape].pattern.at(point - placements_[number].origin);
        if (demand != Demand::anything && (color == Color::none ? allows(demand, color) : demand == exactly(color)))
            affected.push_back(number);
    }
    bytes_ += affected.capacity() * sizeof(std::uint32_t);
    return affected;
}

bool Placements::could_match(std::uint32_t number, const Stones& stones) const {
    const Placement& placement = placements_[number];
    return std::ranges::all_of(shapes_[placement.shape].tests, [&](const RowTest& test) {
        const auto lacks = [&](Color color) {
            return test.wants[color] << placement.origin.col & ~stones[color].row(placement.origin.row + test.row);
        };
        return (lacks(Color::black) | lacks(Color::white)) == 0;
    });
}

Region Placements::region(std::uint32_t number) const {
    const Placement& placement = placements_[number];
    return {placement.origin, placement.origin + shapes_[placement.shape].pattern.size.last_point()};
}

Move Placements::in_pattern(std::uint32_t number, Move move) const {
    const Placement& placement = placements_[number];
    Point first = kPass;
    for (unsigned readings = placement.readings; readings != 0; readings &= readings - 1) {
        const Shape& shape = shapes_[static_cast<std::size_t>(std::countr_zero(readings))];
        first = std::min(first, shape.symmetry.inverse().apply(move.point - placement.origin, shape.pattern.size));
    }
    return {first, is_swapped(number) ? opponent(move.color) : move.color};
}

}  // namespace sgftally
