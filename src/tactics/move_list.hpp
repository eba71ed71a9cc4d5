// The ways to gather moves round a chain, which captures and races share.
#pragma once

#include "go/board.hpp"
#include "tactics/few_points.hpp"
#include "tactics/fight.hpp"

namespace sgftally {

/// The candidate moves of one position, each once, in the order in which they were added.
class MoveList {
public:
    /// Stones that can never be taken count as strong, however few their liberties. The board must outlive its use.
    void watch(const Board& board, const PointSet& immortal);
    /// Starts the list of a new position. The `fighting` chains get no moves as mere neighbours.
    void clear(Color mover, std::initializer_list<const Chain*> fighting);

    [[nodiscard]] std::span<const Point> points() const { return points_; }
    [[nodiscard]] bool has_more_liberties_than(const Chain& chain, std::size_t count) const;

    /// Adds the point if it is empty, and neither added nor excluded.
    void add(Point point);
    /// Keeps `add` from adding the point.
    void exclude(Point point) { handled_.insert(point); }
    /// Adds an empty point even if it has been excluded.
    void insist_on(Point point);
    /// Adds the moves that take a chain out of atari.
    void add_ways_out(const Chain& chain) { board_->add_ways_out(chain, points_); }
    /// Adds a liberty and the empty points beside it, which make nets, jumps and eyes. It also adds the liberties of
    /// the weak chains there: those may be joined, or must be before the liberty can be filled.
    void add_around(Point liberty);

    struct NeighbourFights {
        std::size_t most_liberties = 0;  ///< of a neighbour that is worth attacking or strengthening
        bool with_nets = false;          ///< also the points round the liberties of a neighbour that has two
    };

    /// Adds the moves that attack or strengthen the other side's weak chains beside this one. Returns whether one of
    /// them has two liberties or one.
    bool add_neighbour_fights(const Chain& chain, NeighbourFights wanted);
    /// Adds the moves by which the chain's owner may gain indirectly: by helping the friends that it can join, by
    /// taking stones a step beyond its liberties, or by saving those that keep a neighbour short of liberties.
    void add_indirect_defences(const Chain& chain);

private:
    void add_liberties(const Chain& chain);
    void add_liberties_if_short(const Chain& chain);
    void add_fight_for_life(const Chain& neighbour, bool with_nets);

    const Board* board_ = nullptr;
    PointSet immortal_;
    Color mover_ = Color::none;
    std::vector<Point> points_;
    PointSet handled_;                   ///< added or excluded
    std::vector<const Chain*> visited_;  ///< the fighting chains, and the neighbours whose moves have been added
};

}  // namespace sgftally
