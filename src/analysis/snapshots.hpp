#pragma once

#include "go/position.hpp"

#include <algorithm>
#include <deque>

namespace sgftally {

/// The positions at which lines branch off. A game may have 500,000, so only the rows of its board are kept.
class Snapshots {
public:
    void clear() {
        nodes_.clear();
        words_.clear();
    }

    /// Nodes must come in rising order.
    void keep(std::uint32_t node, const Position& position) {
        nodes_.push_back({node, position.ko_stone, words_.size()});
        for (const Color color : kColors) {
            words_.push_back(position.prisoners[color]);
            for (int row = 0; row < position.size.height; ++row) words_.push_back(position.stones[color].row(row));
        }
    }

    /// `node` must have been kept.
    [[nodiscard]] Position recall(std::uint32_t node, Size size) const {
        const Entry& entry = *std::ranges::lower_bound(nodes_, node, {}, &Entry::node);
        Position position{.size = size, .ko_stone = entry.ko_stone};
        auto word = words_.begin() + static_cast<std::ptrdiff_t>(entry.first_word);
        for (const Color color : kColors) {
            position.prisoners[color] = *word++;
            for (int row = 0; row < size.height; ++row) position.stones[color].row(row) = *word++;
        }
        return position;
    }

private:
    struct Entry {
        std::uint32_t node;
        Point ko_stone;
        std::size_t first_word;
    };

    std::vector<Entry> nodes_;
    std::deque<std::uint64_t> words_;
};

}  // namespace sgftally
