// A closer look at one position of a game: what each move there would lead to.
#pragma once

#include "network/evaluator.hpp"
#include "network/ownership.hpp"
#include "network/turned_game.hpp"

namespace sgftally::network {

/// A position of a game, with as much of its past as the network is told.
class Scene {
public:
    explicit Scene(const Terms& terms) : terms_{terms.rules, terms.komi, terms.handicap} {}

    /// Goes on to the game's next row.
    void add(const GameRow& row);

    [[nodiscard]] const Position& position() const { return rows_.back().position; }
    [[nodiscard]] Move last_move() const { return rows_.back().move; }
    [[nodiscard]] TurnedGame turned(Color to_move) const { return {rows_, to_move, terms_}; }

private:
    Terms terms_;
    std::vector<GameRow> rows_;
};

/// What is expected after a move.
struct Outlook {
    double lead = 0;  ///< of the side that plays it
    Ownership ownership;
    std::vector<Point> line;  ///< the move, and the best play after it
};

/// Its answers are the same for a scene that is turned or mirrored.
class Adviser {
public:
    Adviser(const Scene& scene, Color to_move);

    /// From now on, both sides of a search play only on these points, or pass.
    void confine_to(const PointSet& points);
    /// From now on, `after` plays for these points alone. Its lead is `worth` if the side to move gets them all, and
    /// the negative of that if it loses them all. There must be a point.
    void play_for(const PointSet& points, double worth);

    Outlook after(Point move, std::uint64_t visits) { return after(std::array{move}, visits); }
    /// The same after several moves, with which the two sides take turns. The outlook's line starts with them all.
    Outlook after(std::span<const Point> moves, std::uint64_t visits);

    /// The moves that a search finds within `margin` points of the best, the best first.
    std::vector<Point> good_moves(std::uint64_t visits, double margin);

    /// How likely the network is to play one of these moves at first sight.
    [[nodiscard]] double chance_of(std::span<const Point> moves) const;
    /// The likeliest move that is not among the points. It may be a pass.
    [[nodiscard]] Point likeliest_outside(const PointSet& points) const;

private:
    [[nodiscard]] const Situation& situation() const { return game_.situations.back(); }

    TurnedGame game_;
    Evaluator evaluator_;
    Impression first_sight_;
    std::vector<double> stakes_;  ///< as a `Search` takes them
};

}  // namespace sgftally::network
