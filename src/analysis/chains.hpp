#pragma once

#include "go/position.hpp"

#include <functional>

namespace sgftally {

/// Points are in reading order.
struct Chain {
    Color color = Color::black;
    std::vector<Point> stones{};
    std::vector<Point> liberties{};

    bool operator==(const Chain&) const = default;
};

/// Black's chains and then White's, each in reading order. A chain is good only until `visit` returns.
void for_each_chain(const Position& position, const std::function<void(const Chain&)>& visit);

}  // namespace sgftally
