#pragma once

#include "go/point.hpp"

#include <random>
#include <span>
#include <string>
#include <vector>

namespace sgftally::test {

/// The same seed gives the same games with every standard library.
class RandomGames {
public:
    explicit RandomGames(unsigned seed) : engine_(seed) {}

    int below(int count) { return static_cast<int>(engine_() % static_cast<unsigned>(count)); }
    Point point(Size size);

    /// They crowd the bottom right, so that stones are taken on any board. A few are passes or illegal,
    /// unless `only_legal`.
    std::vector<Move> moves(Size size, int count, bool only_legal = false);

    /// SGF with variations, diagrams, setup and comments anywhere.
    std::string tree(int nodes);

private:
    std::mt19937 engine_;
};

std::string as_sgf(Size size, std::span<const Move> moves);

}  // namespace sgftally::test
