#include "analysis/ladder.hpp"

namespace sgftally {
namespace {

/// Connected points without a stone of one colour. Chains are known by their slots.
struct Enclosure {
    std::vector<std::size_t> walls;     ///< the chains of that colour around it
    std::vector<std::size_t> vital_to;  ///< those of which all its empty points are liberties
};

Enclosure enclosure_from(Point start, const Board& board, Color color, PointSet& seen) {
    Enclosure enclosure;
    std::vector<Point> empty;
    std::vector<Point> open{start};
    seen.insert(start);
    const auto slot_at = [&](Point point) {
        return static_cast<std::size_t>(&board.chain_at(point) - board.chain_slots().data());
    };
    while (!open.empty()) {
        const Point point = open.back();
        open.pop_back();
        if (board.at(point) == Color::none) empty.push_back(point);
        board.for_each_neighbour(point, [&](Point near) {
            if (board.at(near) == color) return enclosure.walls.push_back(slot_at(near));
            if (!seen.contains(near)) open.push_back(near);
            seen.insert(near);
        });
    }
    std::ranges::sort(enclosure.walls);
    enclosure.walls.erase(std::ranges::unique(enclosure.walls).begin(), enclosure.walls.end());
    std::ranges::copy_if(enclosure.walls, std::back_inserter(enclosure.vital_to), [&](std::size_t wall) {
        // Setup can fill a region with dead stones. They come off only if the owner plays, so it is no eye.
        return !empty.empty() && std::ranges::all_of(empty, [&](Point point) {
            bool is_liberty = false;
            board.for_each_neighbour(point, [&](Point near) { is_liberty = is_liberty || slot_at(near) == wall; });
            return is_liberty;
        });
    });
    return enclosure;
}

void add_living_stones(const Board& board, Color color, PointSet& living) {
    std::vector<Enclosure> enclosures;
    PointSet seen;
    for_each_point(board.size(), [&](Point point) {
        if (board.at(point) != color && !seen.contains(point))
            enclosures.push_back(enclosure_from(point, board, color, seen));
    });

    // A chain needs two vital enclosures, and an enclosure needs all its walls. Drop those that fail, until none does.
    std::vector<int> eyes;
    const auto has_weak_wall = [&](const Enclosure& enclosure) {
        return std::ranges::any_of(enclosure.walls, [&](std::size_t wall) { return eyes[wall] < 2; });
    };
    do {
        eyes.assign(board.chain_slots().size(), 0);
        for (const Enclosure& enclosure : enclosures) {
            for (const std::size_t chain : enclosure.vital_to) ++eyes[chain];
        }
    } while (std::erase_if(enclosures, has_weak_wall) > 0);

    for (std::size_t slot = 0; slot < eyes.size(); ++slot) {
        if (eyes[slot] >= 2)
            board.for_each_stone(board.chain_slots()[slot], [&](Point stone) { living.insert(stone); });
    }
}

}  // namespace

PointSet living_stones(const Board& board) {
    PointSet living;
    for (const Color color : kColors) add_living_stones(board, color, living);
    return living;
}

}  // namespace sgftally
