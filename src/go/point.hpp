// The vocabulary of the board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sgftally {

enum class Color : std::uint8_t { black, white, none };

inline constexpr std::array kColors{Color::black, Color::white};

/// `color` must be black or white.
constexpr Color opponent(Color color) { return static_cast<Color>(static_cast<unsigned>(color) ^ 1U); }

/// One value for Black and one for White.
template <class T>
struct PerColor {
    std::array<T, 2> values{};

    constexpr T& operator[](Color color) { return values[static_cast<std::size_t>(color)]; }
    constexpr const T& operator[](Color color) const { return values[static_cast<std::size_t>(color)]; }
    /// The array's own comparison would call memcmp.
    bool operator==(const PerColor& other) const {
        return values[0] == other.values[0] && values[1] == other.values[1];
    }
};

inline constexpr int kMaxLines = 52;

/// Counted from 0 at the top left. Points compare in reading order.
struct Point {
    std::uint8_t row = 0;
    std::uint8_t col = 0;

    static constexpr Point at(int row, int col) {
        return {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(col)};
    }
    constexpr Point operator+(Point shift) const { return at(row + shift.row, col + shift.col); }
    constexpr Point operator-(Point shift) const { return at(row - shift.row, col - shift.col); }
    auto operator<=>(const Point&) const = default;
};

/// The point of a pass. It is off every board.
inline constexpr Point kPass{kMaxLines, 0};

struct Size {
    int width = 19;
    int height = 19;

    [[nodiscard]] constexpr bool valid() const { return width >= 1 && height >= 1 && fits(kMaxLines); }
    [[nodiscard]] constexpr bool fits(int lines) const { return width <= lines && height <= lines; }
    [[nodiscard]] constexpr bool contains(Point point) const { return point.col < width && point.row < height; }
    [[nodiscard]] constexpr Point last_point() const { return Point::at(height - 1, width - 1); }
    /// Numbers the points from 0, row by row from the top left. That is the reading order.
    [[nodiscard]] constexpr std::size_t index_of(Point point) const {
        return (point.row * static_cast<std::size_t>(width)) + point.col;
    }
    bool operator==(const Size&) const = default;
};

/// A rectangle of points, with both its corners.
struct Region {
    Point top_left;
    Point bottom_right;

    [[nodiscard]] constexpr Size size() const {
        return {bottom_right.col - top_left.col + 1, bottom_right.row - top_left.row + 1};
    }
    /// A bit for each of its columns.
    [[nodiscard]] constexpr std::uint64_t columns() const {
        return (2ULL << bottom_right.col) - (1ULL << top_left.col);
    }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.row >= top_left.row && point.row <= bottom_right.row && point.col >= top_left.col &&
               point.col <= bottom_right.col;
    }
    bool operator==(const Region&) const = default;
};

/// Visits each point of a board in reading order.
template <class Visit>
void for_each_point(Size size, const Visit& visit) {
    for (int row = 0; row < size.height; ++row) {
        for (int col = 0; col < size.width; ++col) visit(Point::at(row, col));
    }
}

/// A stone played, a pass, or (without a colour) no move at all.
struct Move {
    Point point = kPass;
    Color color = Color::none;

    [[nodiscard]] constexpr bool exists() const { return color != Color::none; }
    [[nodiscard]] constexpr bool places_stone() const { return point.row != kPass.row; }
    bool operator==(const Move&) const = default;
};

/// A way to turn or mirror a rectangle of points: the flips come first.
struct Symmetry {
    bool flips_rows;
    bool flips_columns;
    bool transposes;

    [[nodiscard]] Symmetry inverse() const { return transposes ? Symmetry{flips_columns, flips_rows, true} : *this; }

    [[nodiscard]] Size apply(Size size) const { return transposes ? Size{size.height, size.width} : size; }

    /// Like `apply`, for a point that may be a pass.
    [[nodiscard]] Point apply_to_move(Point point, Size size) const {
        return point == kPass ? kPass : apply(point, size);
    }

    /// `size` is that of the rectangle before it is turned.
    [[nodiscard]] Point apply(Point point, Size size) const {
        const int row = flips_rows ? size.height - 1 - point.row : point.row;
        const int col = flips_columns ? size.width - 1 - point.col : point.col;
        return transposes ? Point::at(col, row) : Point::at(row, col);
    }
};

/// The first changes nothing.
inline constexpr auto kSymmetries = [] {
    std::array<Symmetry, 8> all{};
    for (unsigned i = 0; i < all.size(); ++i) all[i] = {(i & 2U) != 0, (i & 1U) != 0, (i & 4U) != 0};
    return all;
}();

}  // namespace sgftally
