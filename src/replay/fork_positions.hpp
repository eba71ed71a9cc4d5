// The positions that a replay of all variations must come back to.
#pragma once

#include "go/position.hpp"

#include <deque>

namespace sgftally {

/// The positions at which lines branch off. A game may have 500,000, so each is packed to the size of its board.
class ForkPositions {
public:
    /// Nodes must come in rising order.
    void keep(std::uint32_t node, const Position& position);

    /// `node` must have been kept.
    [[nodiscard]] Position recall(std::uint32_t node, Size size) const;

private:
    struct Entry {
        std::uint32_t node = 0;
        Point ko_stone;
        std::size_t first_word = 0;
    };

    std::vector<Entry> nodes_;
    std::deque<std::uint64_t> words_;
};

}  // namespace sgftally
