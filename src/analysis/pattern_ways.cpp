#include "analysis/pattern_ways.hpp"

#include <map>
#include <ranges>

namespace sgftally {
namespace {

/// What a pattern asks of which points, counted from the first that it asks anything of.
struct Essence {
    Point first{};
    std::vector<std::tuple<int, int, Demand>> demands{};

    explicit Essence(const Pattern& pattern) {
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

Ways::Ways(const Pattern& pattern, Size board)
    : board_(board),
      need_stones_(std::ranges::any_of(pattern.points, [](Demand demand) { return !allows(demand, Color::none); })) {
    for (const bool is_swapped : {false, true}) {
        for (const Symmetry symmetry : kSymmetries) {
            const Pattern turned = pattern.turned(symmetry, is_swapped);
            shapes_.push_back({turned, symmetry, is_swapped, tests_of(turned)});
        }
    }
    place_shapes();
    index_ways();
}

std::vector<Ways::RowTest> Ways::tests_of(const Pattern& pattern) {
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

void Ways::place_shapes() {
    std::map<decltype(Essence::demands), std::map<Point, std::size_t>> known;
    for (std::size_t number = 0; number < shapes_.size(); ++number) {
        const Shape& shape = shapes_[number];
        const auto& [size, edges, points] = shape.pattern;
        const Essence essence(shape.pattern);
        std::map<Point, std::size_t>& places = known[essence.demands];
        for (const int row : starts(size.height, board_.height, edges.top, edges.bottom)) {
            for (const int col : starts(size.width, board_.width, edges.left, edges.right)) {
                const Point origin = Point::at(row, col);
                const auto [place, is_new] =
                    places.try_emplace(essence.demands.empty() ? Point{} : origin + essence.first, ways_.size());
                if (is_new) ways_.push_back({origin, static_cast<std::uint16_t>(number), 0});
                Way& way = ways_[place->second];
                const Shape& first = shapes_[way.shape];
                if (way.origin == origin && first.pattern.size == size && first.is_swapped == shape.is_swapped)
                    way.readings |= static_cast<std::uint16_t>(1U << number);
            }
        }
    }
    std::ranges::stable_sort(ways_, {}, &Way::origin);
}

void Ways::index_ways() {
    woken_.resize(3 * (board_.index_of(board_.last_point()) + 1));
    for (std::uint32_t number = 0; number < count(); ++number) {
        const Way& way = ways_[number];
        const Pattern& pattern = shapes_[way.shape].pattern;
        for_each_point(pattern.size, [&](Point point) {
            const Demand demand = pattern.at(point);
            if (demand == Demand::anything) return;
            const Color waker =
                allows(demand, Color::none) ? Color::none : (demand == Demand::black ? Color::black : Color::white);
            woken_[(3 * board_.index_of(way.origin + point)) + static_cast<std::size_t>(waker)].push_back(number);
        });
    }
}

bool Ways::could_match(std::uint32_t number, const Stones& stones) const {
    const Way& way = ways_[number];
    return std::ranges::all_of(shapes_[way.shape].tests, [&](const RowTest& test) {
        const auto lacks = [&](Color color) {
            return test.wants[color] << way.origin.col & ~stones[color].row(way.origin.row + test.row);
        };
        return (lacks(Color::black) | lacks(Color::white)) == 0;
    });
}

Region Ways::region(std::uint32_t number) const {
    const Way& way = ways_[number];
    return {way.origin, way.origin + shapes_[way.shape].pattern.size.last_point()};
}

Move Ways::in_pattern(std::uint32_t number, Move move) const {
    const Way& way = ways_[number];
    Point first = kPass;
    for (unsigned readings = way.readings; readings != 0; readings &= readings - 1) {
        const Shape& shape = shapes_[static_cast<std::size_t>(std::countr_zero(readings))];
        first = std::min(first, shape.symmetry.inverse().apply(move.point - way.origin, shape.pattern.size));
    }
    return {first, is_swapped(number) ? opponent(move.color) : move.color};
}

}  // namespace sgftally
