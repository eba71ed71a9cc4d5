#include "go/notation.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace sgftally {

std::string column_name(int col) {
    constexpr std::string_view kLetters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    const auto index = static_cast<std::size_t>(col);
    if (index < kLetters.size()) return {kLetters[index]};
    return {kLetters[index / kLetters.size() - 1], kLetters[index % kLetters.size()]};
}

std::string point_name(Point point, Size size, Coords coords) {
    if (point == kPass) return "pass";
    if (coords == Coords::go) return column_name(point.col) + std::to_string(size.height - point.row);
    return '(' + std::to_string(point.row) + ',' + std::to_string(point.col) + ')';
}

std::string sgf_point(Point point) {
    if (point == kPass) return {};
    return {kSgfLetters[point.col], kSgfLetters[point.row]};
}

std::string sgf_rectangle(Point top_left, Point bottom_right) {
    return top_left == bottom_right ? sgf_point(top_left) : sgf_point(top_left) + ':' + sgf_point(bottom_right);
}

std::string size_name(Size size) { return std::to_string(size.width) + 'x' + std::to_string(size.height); }

std::string sgf_size(Size size) {
    const std::string width = std::to_string(size.width);
    return size.width == size.height ? width : width + ':' + std::to_string(size.height);
}

Region region_around(const PointSet& points, Size board) {
    const std::vector<Point> list = points.points();
    if (list.empty()) return {{}, board.last_point()};
    constexpr int kMargin = 2;
    constexpr int kNearEdge = 2;
    const auto from = [](int first) { return first - kMargin <= kNearEdge ? 0 : first - kMargin; };
    const auto to = [](int last, int lines) {
        return last + kMargin + kNearEdge >= lines - 1 ? lines - 1 : last + kMargin;
    };
    const auto [left, right] = std::ranges::minmax(list, {}, &Point::col);
    return {Point::at(from(list.front().row), from(left.col)),
            Point::at(to(list.back().row, board.height), to(right.col, board.width))};
}

std::optional<TypedPoint> TypedPoint::parse(std::string_view text) {
    const std::size_t digits = std::min(text.find_first_of("123456789"), text.size());
    const auto same = [](char typed, char name) { return std::toupper(static_cast<unsigned char>(typed)) == name; };
    int row = 0;
    const auto [end, error] = std::from_chars(text.data() + digits, text.data() + text.size(), row);
    if (end != text.data() + text.size() || row < 1 || row > kMaxLines) return std::nullopt;
    for (int col = 0; col < kMaxLines; ++col) {
        if (!std::ranges::equal(text.substr(0, digits), column_name(col), same)) continue;
        TypedPoint point;
        point.from_bottom_ = Point::at(row - 1, col);
        return point;
    }
    return std::nullopt;
}

std::optional<Point> TypedPoint::on(Size board) const {
    if (!board.contains(from_bottom_)) return std::nullopt;
    return Point::at(board.height - 1 - from_bottom_.row, from_bottom_.col);
}

std::string TypedPoint::name() const { return column_name(from_bottom_.col) + std::to_string(from_bottom_.row + 1); }

std::optional<Crop> Crop::parse(std::string_view text) {
    Crop crop;
    crop.is_automatic_ = text == "auto";
    if (crop.is_automatic_) return crop;
    const std::size_t colon = text.find(':');
    const std::optional<TypedPoint> one = TypedPoint::parse(text.substr(0, colon));
    const std::optional<TypedPoint> other = TypedPoint::parse(text.substr(colon + 1));
    if (colon == std::string_view::npos || !one || !other) return std::nullopt;
    crop.corners_ = {*one, *other};
    return crop;
}

std::optional<Region> Crop::on(Size board, const PointSet& points) const {
    if (is_automatic_) return region_around(points, board);
    const std::optional<Point> one = corners_[0].on(board);
    const std::optional<Point> other = corners_[1].on(board);
    if (!one || !other) return std::nullopt;
    return Region{Point::at(std::min(one->row, other->row), std::min(one->col, other->col)),
                  Point::at(std::max(one->row, other->row), std::max(one->col, other->col))};
}

}  // namespace sgftally
