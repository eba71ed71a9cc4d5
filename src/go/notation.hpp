// How colours, points, sizes and parts of the board are spelled.
#pragma once

#include "go/position.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace sgftally {

/// "B", "W", or nothing.
constexpr std::string_view color_letter(Color color) {
    return std::array<std::string_view, 3>{"B", "W", ""}[static_cast<std::size_t>(color)];
}

/// "Black" or "White".
constexpr std::string_view color_name(Color color) { return color == Color::black ? "Black" : "White"; }

/// A to Z without I, then AA, AB...
std::string column_name(int col);

/// Points as in "Q16", or as the exercise numbers them.
enum class Coords : std::uint8_t { go, judge };

/// "Q16" or "(3,15)"; or "pass".
std::string point_name(Point point, Size size, Coords coords = Coords::go);

inline constexpr std::string_view kSgfLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// "pd", or nothing for a pass.
std::string sgf_point(Point point);

/// "aa:cc", or "aa" for a single point.
std::string sgf_rectangle(Point top_left, Point bottom_right);

/// "9x13"
std::string size_name(Size size);

/// "19" or "9:13", as SZ and --size take it.
std::string sgf_size(Size size);

/// The part of a board that holds `points`, with a margin. It reaches an edge that it would come near.
Region region_around(const PointSet& points, Size board);

/// A point as a user types it, such as Q16. Its place depends on the height of the board.
class TypedPoint {
public:
    static std::optional<TypedPoint> parse(std::string_view text);

    /// Nothing if it is off the board.
    [[nodiscard]] std::optional<Point> on(Size board) const;
    [[nodiscard]] std::string name() const;

private:
    Point from_bottom_;
};

/// A part of any board, as --region names it.
class Crop {
public:
    /// `A19:K10`, with any two opposite corners; or `auto`.
    static std::optional<Crop> parse(std::string_view text);

    /// `points` are those that `auto` must show. Nothing if a corner is off the board.
    [[nodiscard]] std::optional<Region> on(Size board, const PointSet& points) const;

private:
    bool is_automatic_ = false;
    std::array<TypedPoint, 2> corners_{};
};

}  // namespace sgftally
