#include "replay/fork_positions.hpp"

namespace sgftally {

void ForkPositions::keep(std::uint32_t node, const Position& position) {
    nodes_.push_back({node, position.ko_stone, words_.size()});
    for (const Color color : kColors) {
        words_.push_back(position.prisoners[color]);
        for (int row = 0; row < position.size.height; ++row) words_.push_back(position.stones[color].row(row));
    }
}

Position ForkPositions::recall(std::uint32_t node, Size size) const {
    const Entry& entry = *std::ranges::lower_bound(nodes_, node, {}, &Entry::node);
    Position position{.size = size, .ko_stone = entry.ko_stone};
    auto word = words_.begin() + static_cast<std::ptrdiff_t>(entry.first_word);
    for (const Color color : kColors) {
        position.prisoners[color] = *word++;
        for (int row = 0; row < size.height; ++row) position.stones[color].row(row) = *word++;
    }
    return position;
}

}  // namespace sgftally
