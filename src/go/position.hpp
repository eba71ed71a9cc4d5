// Stones as sets of points, and what one move does to them.
#pragma once

#include "go/point.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace sgftally {

/// A set of points on any board: one word a row, one bit a column.
class PointSet {
public:
    /// Rows -1 and `kMaxLines` may be read, and are empty.
    [[nodiscard]] std::uint64_t row(int index) const { return rows_[slot(index)]; }
    std::uint64_t& row(int index) { return rows_[slot(index)]; }

    [[nodiscard]] bool contains(Point point) const { return (row(point.row) >> point.col & 1U) != 0; }
    void insert(Point point) { row(point.row) |= std::uint64_t{1} << point.col; }
    void insert(Region region) {
        for (int index = region.top_left.row; index <= region.bottom_right.row; ++index) row(index) |= region.columns();
    }
    void erase(Point point) { row(point.row) &= ~(std::uint64_t{1} << point.col); }

    [[nodiscard]] PointSet without(const PointSet& other) const {
        PointSet rest = *this;
        for (std::size_t i = 0; i < rows_.size(); ++i) rest.rows_[i] &= ~other.rows_[i];
        return rest;
    }

    PointSet& operator&=(const PointSet& other) {
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i] &= other.rows_[i];
        return *this;
    }

    PointSet& operator|=(const PointSet& other) {
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i] |= other.rows_[i];
        return *this;
    }

    [[nodiscard]] bool meets(const PointSet& other) const {
        std::uint64_t common = 0;
        for (std::size_t i = 0; i < rows_.size(); ++i) common |= rows_[i] & other.rows_[i];
        return common != 0;
    }

    [[nodiscard]] bool empty() const { return !meets(*this); }

    /// The point that comes first in reading order, or a pass if there is none.
    [[nodiscard]] Point first() const {
        for (int index = 0; index < kMaxLines; ++index) {
            if (row(index) != 0) return Point::at(index, std::countr_zero(row(index)));
        }
        return kPass;
    }

    /// The points of the set that are joined to `start` along the lines, and `start` itself.
    [[nodiscard]] PointSet part_at(Point start) const {
        PointSet part;
        part.insert(start);
        // Fills row after row downwards, and goes back up whenever the part has reached new points in the row above.
        int index = start.row;
        int last = start.row + 1;
        while (index <= std::min(last, kMaxLines - 1)) {
            while ((part.around(index) & row(index) & ~part.row(index)) != 0)
                part.row(index) |= part.around(index) & row(index);
            if (part.row(index) != 0) last = std::max(last, index + 1);
            const bool reaches_up = (part.row(index) & row(index - 1) & ~part.row(index - 1)) != 0;
            index += reaches_up ? -1 : 1;
        }
        return part;
    }

    /// The points of one row that are next to a point of the set; they may lie past the right edge.
    [[nodiscard]] std::uint64_t around(int index) const {
        return row(index - 1) | row(index + 1) | row(index) << 1U | row(index) >> 1U;
    }

    /// It may reach past the right and the bottom edge.
    [[nodiscard]] PointSet with_neighbours() const {
        PointSet wider = *this;
        for (int index = 0; index < kMaxLines; ++index) wider.row(index) |= around(index);
        return wider;
    }

    [[nodiscard]] int count() const {
        int total = 0;
        for (const std::uint64_t bits : rows_) total += std::popcount(bits);
        return total;
    }

    /// Visits the points of the set in reading order.
    template <class Visit>
    void for_each(const Visit& visit) const {
        for (int index = 0; index < kMaxLines; ++index) {
            for (std::uint64_t bits = row(index); bits != 0; bits &= bits - 1)
                visit(Point::at(index, std::countr_zero(bits)));
        }
    }

    [[nodiscard]] std::vector<Point> points() const {
        std::vector<Point> result;
        for_each([&](Point point) { result.push_back(point); });
        return result;
    }

    /// `size` is that of the board before it is turned.
    [[nodiscard]] PointSet turned(Symmetry symmetry, Size size) const {
        PointSet result;
        for_each([&](Point point) { result.insert(symmetry.apply(point, size)); });
        return result;
    }

    bool operator==(const PointSet&) const = default;

private:
    static std::size_t slot(int index) { return static_cast<std::size_t>(index) + 1; }

    std::array<std::uint64_t, kMaxLines + 2> rows_{};
};

inline PointSet operator&(PointSet one, const PointSet& other) { return one &= other; }
inline PointSet operator|(PointSet one, const PointSet& other) { return one |= other; }

/// Visits each connected part of the points, in the reading order of their first points.
template <class Visit>
void for_each_part(PointSet points, const Visit& visit) {
    while (!points.empty()) {
        const PointSet part = points.part_at(points.first());
        points = points.without(part);
        visit(part);
    }
}

/// All that the next move depends on. It is a value: where a record forks, the replayer copies it.
struct Position {
    Size size;
    PerColor<PointSet> stones{};
    /// The stones that each colour has taken, the other side's suicides included.
    PerColor<std::uint64_t> prisoners{};
    /// The stone just played, if it took exactly one: to take it alone at once is to retake a ko.
    Point ko_stone = kPass;

    [[nodiscard]] Color at(Point point) const {
        if (stones[Color::black].contains(point)) return Color::black;
        return stones[Color::white].contains(point) ? Color::white : Color::none;
    }

    /// There must be a stone on the point.
    [[nodiscard]] PointSet chain_at(Point stone) const { return stones[at(stone)].part_at(stone); }
    [[nodiscard]] PointSet all_stones() const { return stones[Color::black] | stones[Color::white]; }

    [[nodiscard]] PointSet all_points() const {
        PointSet points;
        points.insert(Region{{}, size.last_point()});
        return points;
    }

    [[nodiscard]] PointSet empty_points() const { return all_points().without(all_stones()); }

    /// Fills a rectangle with stones, or clears it with `Color::none`. Setup never captures.
    void set_up(Region region, Color color) {
        for (int row = region.top_left.row; row <= region.bottom_right.row; ++row) {
            for (const Color side : kColors)
                stones[side].row(row) =
                    (stones[side].row(row) & ~region.columns()) | (side == color ? region.columns() : 0);
        }
        ko_stone = kPass;
    }

    [[nodiscard]] std::uint64_t empty_in_row(int row) const {
        const std::uint64_t board = (std::uint64_t{1} << size.width) - 1;
        return board & ~(stones[Color::black].row(row) | stones[Color::white].row(row));
    }

    /// The empty points next to any of `points`.
    [[nodiscard]] PointSet liberties_of(const PointSet& points) const {
        PointSet result;
        for (int row = 0; row < size.height; ++row) result.row(row) = points.around(row) & empty_in_row(row);
        return result;
    }

    /// The points that make up a colour's liberty total.
    [[nodiscard]] PointSet liberties(Color color) const { return liberties_of(stones[color]); }

    [[nodiscard]] Position turned(Symmetry symmetry) const {
        return {symmetry.apply(size),
                {{stones[Color::black].turned(symmetry, size), stones[Color::white].turned(symmetry, size)}},
                prisoners,
                symmetry.apply_to_move(ko_stone, size)};
    }

    bool operator==(const Position&) const = default;
};

/// What one move did.
struct Step {
    enum Fault : std::uint8_t { occupied = 1, suicide = 2, ko = 4 };

    std::uint32_t node = 0;
    Move move;
    std::uint8_t faults = 0;
    PerColor<std::uint16_t> liberties{};
    std::uint16_t captured = 0;  ///< enemy stones
    std::uint16_t lost = 0;      ///< own stones, by suicide

    bool operator==(const Step&) const = default;
};

}  // namespace sgftally
