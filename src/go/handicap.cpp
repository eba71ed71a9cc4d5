#include "go/handicap.hpp"

#include "go/kernel.hpp"

#include <algorithm>

namespace sgftally {
namespace {

std::vector<Point> usual_points(int lines, int stones, bool third_at_top_left) {
    const int low = lines == 9 ? 2 : 3;
    const int high = lines - 1 - low;
    const int middle = lines / 2;
    std::vector<Point> points{Point::at(low, high),   Point::at(high, low),   Point::at(high, high),
                              Point::at(low, low),    Point::at(middle, low), Point::at(middle, high),
                              Point::at(low, middle), Point::at(high, middle)};
    if (third_at_top_left) std::swap(points[2], points[3]);
    const bool centre = stones >= 5 && stones % 2 == 1;
    points.resize(static_cast<std::size_t>(stones));
    if (centre) points.back() = Point::at(middle, middle);
    return points;
}

bool main_line_is_legal(const Record& record, const std::vector<Point>& handicap) {
    Position position{record.size};
    for (const Point point : handicap) position.set_up(point, point, Color::black);
    const std::span nodes(record.nodes.data(), record.lines.front().end);
    std::vector<Step> steps(nodes.size());
    available_kernels().back().play(position, {nodes}, steps.data());
    return std::ranges::all_of(steps, [](const Step& step) { return step.faults == 0; });
}

}  // namespace

bool has_usual_handicap(Size size, int stones) {
    const int lines = size.width;
    return stones >= 2 && stones <= 9 && size.height == lines && (lines == 9 || lines == 13 || lines == 19);
}

bool implies_handicap(const Record& record, int stones) {
    if (!has_usual_handicap(record.size, stones)) return false;
    Position position{record.size};
    for (std::uint32_t node = 0; node < record.lines.front().end; ++node) {
        for (const Setup& setup : record.setup_of(node))
            position.set_up(setup.top_left, setup.bottom_right, setup.color);
        if ((record.nodes[node].flags & Node::has_setup) != 0 && position != Position{record.size}) return false;
        if (const Move move = record.nodes[node].move; move.exists()) return move.color == Color::white;
    }
    return false;
}

void add_handicap(Record& record, int stones, ThirdStone third) {
    const auto points = [&](bool top_left) { return usual_points(record.size.width, stones, top_left); };
    const bool top_left =
        stones == 3 && (third == ThirdStone::top_left ||
                        (!main_line_is_legal(record, points(false)) && main_line_is_legal(record, points(true))));
    std::vector<Setup> added;
    for (const Point point : points(top_left)) added.push_back({0, point, point, Color::black});
    record.setup.insert(record.setup.begin(), added.begin(), added.end());
    record.nodes.front().flags |= Node::has_setup;
}

}  // namespace sgftally
