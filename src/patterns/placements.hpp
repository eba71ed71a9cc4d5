// The places on a board where a pattern can lie, and the test of whether it matches there.
#pragma once

#include "go/pattern.hpp"

#include <optional>
#include <span>

namespace sgftally {

/// Every way in which a pattern can lie on a board of one size: at each place, under the eight symmetries, and with
/// the colours swapped. Placements that ask the same of the same points are one.
class Placements {
public:
    using Stones = PerColor<PointSet>;

    /// A placement that a change at one point may complete, and what it asks of the nine points around that one.
    struct Candidate {
        std::uint32_t placement = 0;
        std::uint32_t cares = 0;  ///< bits as `stones_around` gives them
        std::uint32_t wants = 0;
    };

    /// The stones on a point and on the eight around it: nine bits of Black's in reading order, and then nine of
    /// White's.
    static std::uint32_t stones_around(Point point, const Stones& stones) {
        const auto of = [&](const PointSet& set) {
            const auto three = [&](int row) { return set.row(row) << 1U >> point.col & 7U; };
            return three(point.row - 1) | three(point.row) << 3U | three(point.row + 1) << 6U;
        };
        return static_cast<std::uint32_t>(of(stones[Color::black]) | of(stones[Color::white]) << 9U);
    }

    /// The pattern under one symmetry, in its own colours or with them swapped.
    struct Shape {
        Pattern pattern;
        Symmetry symmetry{};
        bool is_swapped = false;
        Stones cares{};        ///< the points at which it matters whether there is a stone of each colour
        Stones wants{};        ///< those of them that must have one
        Point anchor{};        ///< the first point that it asks anything of
        std::size_t kind = 0;  ///< the same for shapes that ask the same, counted from their anchors
    };

    /// Eight symmetries, each with and without the colours swapped. They serve boards of every size.
    static std::vector<Shape> shapes_of(const Pattern& pattern);

    /// `shapes` must outlive it.
    Placements(std::span<const Shape> shapes, Size board);

    /// Roughly what it has taken of memory.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    [[nodiscard]] Size board() const { return board_; }

    /// They are numbered from 0, in the reading order of their regions.
    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(placements_.size()); }

    /// Whether the pattern demands any stone, and so cannot match the empty board.
    [[nodiscard]] bool need_stones() const { return need_stones_; }

    /// Those that can begin to match when a stone of this colour is put on an empty point; or, for no colour, when
    /// the point's stone is taken off.
    [[nodiscard]] std::span<const Candidate> affected_by(Point point, Color color) const {
        std::optional<std::vector<Candidate>>& known =
            affected_[(kContents * board_.index_of(point)) + static_cast<std::size_t>(color)];
        if (!known) known = find_affected(point, color);
        return *known;
    }

    [[nodiscard]] bool matches(std::uint32_t number, const Stones& stones) const {
        const auto [origin, index, equal_shapes] = placements_[number];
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
    [[nodiscard]] bool could_match(std::uint32_t number, const Stones& stones) const;

    [[nodiscard]] Region region(std::uint32_t number) const;

    /// The pattern as this placement has it, counted from the top left of its region.
    [[nodiscard]] const Pattern& pattern(std::uint32_t number) const {
        return shapes_[placements_[number].shape].pattern;
    }

    /// Whether it is the pattern only with the colours swapped.
    [[nodiscard]] bool is_swapped(std::uint32_t number) const { return shapes_[placements_[number].shape].is_swapped; }

    /// A move inside a placement's region, in the pattern's own colours and orientation. If a symmetric pattern gives
    /// it several points, this is the first in reading order.
    [[nodiscard]] Move in_pattern(std::uint32_t number, Move move) const;

private:
    /// What can stand on a point: Black, White or nothing.
    static constexpr std::size_t kContents = 3;

    struct Placement {
        Point origin;
        std::uint16_t shape = 0;
        std::uint16_t equal_shapes = 0;  ///< a bit for each shape that gives this very placement
    };

    [[nodiscard]] std::vector<Candidate> find_affected(Point point, Color color) const;

    Size board_;
    bool need_stones_;
    std::span<const Shape> shapes_;
    std::vector<Placement> placements_;
    /// Each list is made when it is first asked for, so that a short game does not pay for the whole board.
    mutable std::vector<std::optional<std::vector<Candidate>>> affected_;
    mutable std::size_t bytes_ = 0;
};

}  // namespace sgftally
