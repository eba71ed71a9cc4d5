#include "go/notation.hpp"

namespace sgftally {

std::string column_name(int col) {
    constexpr std::string_view kLetters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
    const auto index = static_cast<std::size_t>(col);
    if (index < kLetters.size()) return {kLetters[index]};
    return {kLetters[index / kLetters.size() - 1], kLetters[index % kLetters.size()]};
}

std::string point_name(Point point, Size size) {
    if (point == kPass) return "pass";
    const int row = size.height - point.row;
    std::string name = column_name(point.col);
    if (row >= 10) name += static_cast<char>('0' + row / 10);
    name += static_cast<char>('0' + row % 10);
    return name;
}

std::string point_name(Point point, Size size, Coords coords) {
    if (coords == Coords::go || point == kPass) return point_name(point, size);
    return std::string("(").append(std::to_string(point.row)).append(",").append(std::to_string(point.col)).append(")");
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

}  // namespace sgftally
