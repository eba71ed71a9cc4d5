#pragma once

#include "go/pattern.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <span>

namespace sgftally {

/// Where a side of this length can start.
inline auto starts(int length, int lines, bool at_first_edge, bool at_last_edge) {
    const int last = lines - length;
    const int begin = at_last_edge ? std::max(last, 0) : 0;
    return std::views::iota(begin, std::max(begin, (at_first_edge ? std::min(last, 0) : last) + 1));
}

/// Every way in which a pattern can lie on a board of one size: at each place, under the eight symmetries, and with
/// the colours swapped. Placements that ask the same of the same points are one.
class Placements {
public:
    using Stones = PerColor<PointSet>;

    /// A placement that a change at one point may complete, and what it asks of the nine points round that one.
    struct Candidate {
        std::uint32_t placement = 0;
        std::uint32_t cares = 0;  ///< bits as `stones_round` gives them
        std::uint32_t wants = 0;
    };

    /// The stones on a point and on the eight round it: nine bits of Black's in reading order, and then nine of
    /// White's.
    static std::uint32_t stones_round(Point point, const Stones& stones) {
        const auto of = [&](const PointSet& set) {
            const auto three = [&](int row) { return set.row(row) << 1U >> point.col & 7U; };
            return three(point.row - 1) | three(point.row) << 3U | three(point.row + 1) << 6U;
        };
        return static_cast<std::uint32_t>(of(stones[Color::black]) | of(stones[Color::white]) << 9U);
    }

    /// The pattern under one symmetry, in its own colours or with them swapped.
    struct Shape {
        Pattern pattern;
        Symmetry symmetry;
        bool is_swapped;
        Stones cares{};        ///< the points at which it matters whether there is a stone of each colour
        Stones wants{};        ///< those of them that must have one
        Point anchor{};        ///< the first point that it asks anything of
        std::size_t kind = 0;  ///< the same for shapes that ask the same, counted from their anchors
    };

    /// All sixteen. They serve boards of every size.
    static std::vector<Shape> shapes_of(const Pattern& pattern) {
        std::vector<Shape> shapes;
        std::map<std::vector<std::tuple<int, int, int, Demand>>, std::size_t> kinds;  // row, column, move number or 0
        for (const bool is_swapped : {false, true}) {
            for (const Symmetry symmetry : kSymmetries)
                shapes.push_back({pattern.turned(symmetry, is_swapped), symmetry, is_swapped});
        }
        for (Shape& shape : shapes) {
            decltype(kinds)::key_type demands;
            for_each_point(shape.pattern.size, [&](Point point) {
                const Demand demand = shape.pattern.at(point);
                if (demand == Demand::anything) return;
                if (demands.empty()) shape.anchor = point;
                demands.emplace_back(point.row - shape.anchor.row, point.col - shape.anchor.col, 0, demand);
                for (const Color color : kColors) {
                    if (demand == exactly(color)) shape.wants[color].insert(point);
                    if (demand == exactly(color) || !allows(demand, color)) shape.cares[color].insert(point);
                }
            });
            for (const auto& [number, move] : shape.pattern.sequence)
                demands.emplace_back(move.point.row - shape.anchor.row, move.point.col - shape.anchor.col, number,
                                     exactly(move.color));
            shape.kind = kinds.try_emplace(demands, kinds.size()).first->second;
        }
        return shapes;
    }

    /// `shapes` must outlive it.
    Placements(std::span<const Shape> shapes, Size board)
        : board_(board),
          need_stones_(shapes[0].wants != Stones{}),
          shapes_(shapes),
          affected_(3 * (board.index_of(board.last_point()) + 1)) {
        const bool asks_nothing = shapes[0].cares == Stones{};
        // For each point and kind of shape, one more than the number of the placement that is anchored there; or 0.
        std::vector<std::uint32_t> anchored(shapes.size() * affected_.size() / 3);
        for (std::size_t number = 0; number < shapes.size(); ++number) {
            const Shape& shape = shapes[number];
            const Size size = shape.pattern.size;
            const Edges edges = shape.pattern.edges;
            for (const int row : starts(size.height, board.height, edges.top, edges.bottom)) {
                for (const int col : starts(size.width, board.width, edges.left, edges.right)) {
                    const Point origin = Point::at(row, col);
                    std::uint32_t& known =
                        anchored[asks_nothing ? 0
                                              : (board.index_of(origin + shape.anchor) * shapes.size()) + shape.kind];
                    if (known == 0) {
                        placements_.push_back({origin, static_cast<std::uint16_t>(number), 0});
                        known = count();
                    }
                    Placement& placement = placements_[known - 1];
                    const Shape& first = shapes[placement.shape];
                    if (placement.origin == origin && first.pattern.size == size &&
                        first.is_swapped == shape.is_swapped)
                        placement.readings |= static_cast<std::uint16_t>(1U << number);
                }
            }
        }
        std::ranges::stable_sort(placements_, {}, &Placement::origin);
        bytes_ = std::span(placements_).size_bytes() + std::span(affected_).size_bytes();
    }

    /// Roughly what it has taken of memory.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    [[nodiscard]] Size board() const { return board_; }

    /// They are numbered from 0, in the reading order of their regions.
    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(placements_.size()); }

    /// Whether the empty board matches none.
    [[nodiscard]] bool need_stones() const { return need_stones_; }

    /// Those that can begin to match when a stone of this colour is put on an empty point; or, for no colour, when
    /// the point's stone is taken off.
    [[nodiscard]] std::span<const Candidate> affected_by(Point point, Color color) const {
        std::optional<std::vector<Candidate>>& known =
            affected_[(3 * board_.index_of(point)) + static_cast<std::size_t>(color)];
        return known ? *known : known.emplace(find_affected(point, color));
    }

    [[nodiscard]] bool matches(std::uint32_t number, const Stones& stones) const {
        const auto [origin, index, readings] = placements_[number];
        const Shape& shape = shapes_[index];
        for (int row = 0; row < shape.pattern.size.height; ++row) {
            for (const Color color : kColors) {
                if ((stones[color].row(origin.row + row) >> origin.col & shape.cares[color].row(row)) !=
                    shape.wants[color].row(row))
                    return false;
            }
        }
        return true;
    }

    /// Whether all the stones that a placement needs are among `stones`, where a point may have both colours.
    [[nodiscard]] bool could_match(std::uint32_t number, const Stones& stones) const {
        const auto [origin, index, readings] = placements_[number];
        std::uint64_t lacking = 0;
        for (int row = 0; row < shapes_[index].pattern.size.height; ++row) {
            for (const Color color : kColors)
                lacking |= shapes_[index].wants[color].row(row) << origin.col & ~stones[color].row(origin.row + row);
        }
        return lacking == 0;
    }

    [[nodiscard]] Region region(std::uint32_t number) const {
        const Placement& placement = placements_[number];
        return {placement.origin, placement.origin + shapes_[placement.shape].pattern.size.last_point()};
    }

    /// The pattern as this placement has it, counted from the top left of its region.
    [[nodiscard]] const Pattern& pattern(std::uint32_t number) const {
        return shapes_[placements_[number].shape].pattern;
    }

    /// Whether it is the pattern only with the colours swapped.
    [[nodiscard]] bool is_swapped(std::uint32_t number) const { return shapes_[placements_[number].shape].is_swapped; }

    /// A move inside a placement's region, in the pattern's own colours and orientation. Of symmetric readings, the
    /// first in reading order.
    [[nodiscard]] Move in_pattern(std::uint32_t number, Move move) const {
        const Placement& placement = placements_[number];
        Point first = kPass;
        for (unsigned readings = placement.readings; readings != 0; readings &= readings - 1) {
            const Shape& shape = shapes_[static_cast<std::size_t>(std::countr_zero(readings))];
            first = std::min(first, shape.symmetry.inverse().apply(move.point - placement.origin, shape.pattern.size));
        }
        return {first, is_swapped(number) ? opponent(move.color) : move.color};
    }

private:
    struct Placement {
        Point origin;
        std::uint16_t shape = 0;
        std::uint16_t readings = 0;  ///< a bit for each shape that gives this very placement
    };

    [[nodiscard, gnu::noinline]] std::vector<Candidate> find_affected(Point point, Color color) const {
        std::vector<Candidate> affected;
        for (std::uint32_t number = 0; number < count(); ++number) {
            if (!region(number).contains(point)) continue;
            const Point inside = point - placements_[number].origin;
            const Shape& shape = shapes_[placements_[number].shape];
            const Demand demand = shape.pattern.at(inside);
            if (demand == Demand::anything ||
                (color == Color::none ? !allows(demand, color) : demand != exactly(color)))
                continue;
            affected.push_back({number, stones_round(inside, shape.cares), stones_round(inside, shape.wants)});
        }
        bytes_ += affected.capacity() * sizeof(Candidate);
        return affected;
    }

    Size board_;
    bool need_stones_;
    std::span<const Shape> shapes_;
    std::vector<Placement> placements_;
    /// Each list is made when it is first asked for, so that a short game does not pay for the whole board.
    mutable std::vector<std::optional<std::vector<Candidate>>> affected_;
    mutable std::size_t bytes_ = 0;
};

}  // namespace sgftally
