// Playouts: quick random continuations of a position, which show whose each point would become.
#pragma once

#include "tactics/eyes.hpp"

namespace sgftally {

/// Plays positions to their end. Its moves answer ataris and take vital points, fill no eye, and leave a
/// seki alone. It has its own random numbers, so that it plays the same on every system.
class Playout {
public:
    /// Plays on until both sides pass.
    void finish(Board& board, Color first);

private:
    std::size_t below(std::size_t end);

    Point choose(Point last);
    void offer_ways_out(Point last);
    void offer_vital_points(Point last);
    void offer_vital_point(Point start);
    void offer_ataris(Point last);
    void offer_shapes(Point last);
    Point making_eye(Point point);
    std::optional<Point> take_offer();
    bool is_sensible(Point point);
    [[nodiscard]] bool is_useful_sacrifice(Point point) const;

    std::uint64_t random_ = 0;

    // The playout that is under way.
    Board* board_ = nullptr;
    Color color_ = Color::none;  ///< to move
    std::vector<Point> empty_;
    std::vector<Point> taken_;  ///< by the last move
    std::vector<Point> offers_;
};

/// Whose each point of a position becomes, by playouts in which the two sides start in turn.
class Ownership {
public:
    explicit Ownership(const Board& start)
        : start_(start), sums_(start.size().index_of(start.size().last_point()) + 1) {}

    void play_out(int times);

    /// From 100 if the point always became that colour's, to -100 if always the other's. There must have been a
    /// playout.
    [[nodiscard]] int percent(Point point, Color color) const;
    /// The mean over a chain's stones, for its own colour.
    [[nodiscard]] int percent(const Chain& chain) const;

private:
    const Board& start_;
    Board board_;
    Playout playout_;
    std::vector<int> sums_;  ///< how often each point became Black's, less how often White's
    int playouts_ = 0;
};

}  // namespace sgftally
