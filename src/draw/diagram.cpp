#include "draw/diagram.hpp"

namespace sgftally {

PointSet star_points(Size size) {
    PointSet stars;
    const int shorter = std::min(size.width, size.height);
    const bool has_centre = shorter >= 5 && size.width % 2 == 1 && size.height % 2 == 1;
    if (has_centre) stars.insert(Point::at(size.height / 2, size.width / 2));
    if (shorter < 8) return stars;
    const auto lines = [edge = shorter >= 12 ? 3 : 2](int count) {
        return std::array{edge, count >= 15 && count % 2 == 1 ? count / 2 : edge, count - 1 - edge};
    };
    for (const int row : lines(size.height)) {
        for (const int col : lines(size.width)) stars.insert(Point::at(row, col));
    }
    return stars;
}

Diagram Diagram::of(const Pattern& pattern) {
    const Edges edges = pattern.edges;
    const PointSet stars =
        edges.top && edges.bottom && edges.left && edges.right ? star_points(pattern.size) : PointSet{};
    Diagram diagram{pattern.size, edges, {}};
    for_each_point(pattern.size, [&](Point point) {
        const Demand demand = pattern.at(point);
        const bool black = allows(demand, Color::black);
        const bool white = allows(demand, Color::white);
        diagram.spots.push_back({.stone = black == white ? Color::none : (black ? Color::black : Color::white),
                                 .is_optional = (black || white) && allows(demand, Color::none),
                                 .is_star = stars.contains(point)});
    });
    return diagram;
}

Diagram Diagram::part(Region region) const {
    const auto [first, last] = region;
    Diagram result{region.size(),
                   Edges::of(region, size),
                   {},
                   {column_labels.begin() + first.col, column_labels.begin() + last.col + 1},
                   {row_labels.begin() + first.row, row_labels.begin() + last.row + 1},
                   is_numbered};
    for_each_point(result.size, [&](Point point) { result.spots.push_back(at(first + point)); });
    return result;
}

}  // namespace sgftally
