#include "go/handicap.hpp"

#include "go/kernel.hpp"

#include <optional>
#include <utility>

namespace sgftally {
namespace {

/// The points in the order in which stones are added. The `other_way` has the third of three stones at the top left,
/// and six or seven without the left and right sides.
std::vector<Point> usual_points(int lines, int stones, bool other_way) {
    const int low = lines == 9 ? 2 : 3;
    const int high = lines - 1 - low;
    const int middle = lines / 2;
    std::vector<Point> points{Point::at(low, high),   Point::at(high, low),   Point::at(high, high),
                              Point::at(low, low),    Point::at(middle, low), Point::at(middle, high),
                              Point::at(low, middle), Point::at(high, middle)};
    if (other_way) {
        std::swap(points[2], points[3]);
        std::rotate(points.begin() + 4, points.begin() + 6, points.end());
    }
    const bool centre = stones >= 5 && stones % 2 == 1;
    points.resize(static_cast<std::size_t>(stones));
    if (centre) points.back() = Point::at(middle, middle);
    return points;
}

/// The stones that are set up before the main line's first move, if that is White's.
std::optional<Position> board_before_white_starts(const Record& record) {
    const auto main_line = std::span(record.nodes).first(record.lines.front().end);
    const auto first = std::ranges::find_if(main_line, [](const Node& node) { return node.move.exists(); });
    if (first == main_line.end() || first->move.color != Color::white) return std::nullopt;
    Position position{record.size};
    for (const Setup& setup : record.setup) {
        if (std::cmp_greater(setup.node, first - main_line.begin())) break;
        position.set_up(setup.region, setup.color);
    }
    return position;
}

bool main_line_is_legal(const Record& record, const std::vector<Point>& handicap) {
    Position position{record.size};
    for (const Point point : handicap) position.set_up({point, point}, Color::black);
    const std::span nodes(record.nodes.data(), record.lines.front().end);
    std::vector<Step> steps(nodes.size());
    available_kernels().back().play(position, nodes, 0, steps.data(), nullptr);
    return std::ranges::all_of(steps, [](const Step& step) { return step.faults == 0; });
}

}  // namespace

bool has_usual_handicap(Size size, int stones) {
    const int lines = size.width;
    return stones >= 2 && stones <= 9 && size.height == lines && (lines == 9 || lines == 13 || lines == 19);
}

bool implies_handicap(const Record& record, int stones) {
    return has_usual_handicap(record.size, stones) && board_before_white_starts(record) == Position{record.size};
}

int handicap_on_board(const Record& record) {
    if (record.setup.empty() || !has_usual_handicap(record.size, 9)) return 0;
    const std::optional<Position> start = board_before_white_starts(record);
    if (!start || start->stones[Color::white].count() > 0) return 0;
    const PointSet& black = start->stones[Color::black];
    const auto on_stars = std::ranges::count_if(usual_points(record.size.width, 9, false),
                                                [&](Point star) { return black.contains(star); });
    return on_stars >= 2 && on_stars == black.count() ? black.count() : 0;
}

int handicap_in_moves(const Record& record) {
    int stones = 0;
    for (const Node& node : std::span(record.nodes).first(record.lines.front().end)) {
        if (!node.move.places_stone()) continue;
        if (node.move.color == Color::white) break;
        ++stones;
    }
    return stones >= 2 ? stones : 0;
}

std::optional<std::uint32_t> last_handicap_move(const Record& record) {
    int stones = handicap_in_moves(record);
    for (std::uint32_t node = 0; stones > 0; ++node) {
        if (!record.nodes[node].move.places_stone()) continue;
        --stones;
        if (stones == 0) return node;
    }
    return std::nullopt;
}

void add_handicap(Record& record, int stones, ThirdStone third) {
    const auto points = [&](bool other_way) { return usual_points(record.size.width, stones, other_way); };
    const bool other_way = (stones == 3 && third == ThirdStone::top_left) ||
                           (!main_line_is_legal(record, points(false)) && main_line_is_legal(record, points(true)));
    std::vector<Setup> added;
    for (const Point point : points(other_way)) added.push_back({0, {point, point}, Color::black});
    record.setup.insert(record.setup.begin(), added.begin(), added.end());
    record.nodes.front().flags |= Node::has_setup;
}

}  // namespace sgftally
