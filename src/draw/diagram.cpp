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

}  // namespace sgftally
