#pragma once

#include "go/board.hpp"

namespace sgftally::test {

/// Stones and liberties are in reading order.
struct NaiveChain {
    Color color = Color::none;
    std::vector<Point> stones;
    std::vector<Point> liberties;

    bool operator==(const NaiveChain&) const = default;
};

/// The rules as plainly as they can be written: a grid, and a flood fill for every question.
class NaiveBoard {
public:
    explicit NaiveBoard(Size size)
        : size_(size), grid_(static_cast<std::size_t>(size.width * size.height), Color::none) {}

    [[nodiscard]] Color at(Point point) const { return grid_[index(point)]; }
    void set_up(Point point, Color color) { grid_[index(point)] = color; }

    Step play(Move move);

    [[nodiscard]] std::vector<Point> points() const;
    /// `point` must hold a stone.
    [[nodiscard]] NaiveChain chain_at(Point point) const;
    [[nodiscard]] std::vector<NaiveChain> chains() const;
    [[nodiscard]] Census census() const;

private:
    [[nodiscard]] std::size_t index(Point point) const {
        return (point.row * static_cast<std::size_t>(size_.width)) + point.col;
    }
    [[nodiscard]] std::vector<Point> neighbours(Point point) const;
    [[nodiscard]] bool is_liberty(Point point, Color color) const;
    std::uint16_t take_if_dead(Point point);

    Size size_;
    std::vector<Color> grid_;
    PerColor<std::uint64_t> prisoners_;
    Point took_one_ = kPass;
};

}  // namespace sgftally::test
