#include "tactics/life.hpp"

namespace sgftally {
namespace {

/// For connected points without a stone of one colour, that colour's stones round them.
struct Enclosure {
    PointSet walls;
    PointSet vital_to{};  ///< the chains of which all its empty points are liberties
};

PointSet living_stones(const Board& board, const Position& position, Color color, bool allows_suicide) {
    std::vector<Enclosure> enclosures;
    for_each_part(position.all_points().without(position.stones[color]), [&](const PointSet& space) {
        Enclosure enclosure{space.with_neighbours() & position.stones[color]};
        // Setup can fill a region with dead stones. They come off only if the owner plays, so it is no eye.
        const PointSet empty = space.without(position.stones[opponent(color)]);
        if (empty.empty()) return;
        // By suicide, the other side can empty its own points again.
        const PointSet& to_touch = allows_suicide ? space : empty;
        board.for_each_neighbour(empty.first(), [&](Point near) {
            if (board.at(near) != color) return;
            const PointSet chain = board.stones_of(board.chain_at(near));
            if (to_touch.without(chain.with_neighbours()).empty()) enclosure.vital_to |= chain;
        });
        if (!enclosure.vital_to.empty()) enclosures.push_back(enclosure);
    });

    // A chain needs two vital enclosures, and an enclosure needs all its walls. Drop those that fail, until none does.
    PointSet with_two;
    do {
        with_two = {};
        for (PointSet with_one; const Enclosure& enclosure : enclosures) {
            with_two |= with_one & enclosure.vital_to;
            with_one |= enclosure.vital_to;
        }
    } while (std::erase_if(enclosures, [&](const Enclosure& one) { return !one.walls.without(with_two).empty(); }) > 0);
    return with_two;
}

}  // namespace

PointSet living_stones(const Board& board, bool allows_suicide) {
    const Position position = board.position();
    return living_stones(board, position, Color::black, allows_suicide) |
           living_stones(board, position, Color::white, allows_suicide);
}

}  // namespace sgftally
