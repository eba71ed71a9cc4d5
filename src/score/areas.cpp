#include "score/areas.hpp"

#include "tactics/eyes.hpp"

namespace sgftally {
namespace {

/// The living groups of a colour that have no room for two eyes, each with the points that it encloses. Stones that
/// could connect through a neutral point count as one group.
std::vector<PointSet> groups_without_two_eyes(const Areas& areas, const Board& board, Color color) {
    PointSet links;
    areas.neutral.for_each([&](Point point) {
        int sides = 0;
        board.for_each_neighbour(point, [&](Point near) { sides += board.at(near) == color ? 1 : 0; });
        if (sides > 1) links.insert(point);
    });
    std::vector<PointSet> groups;
    for_each_part(links | areas.living.stones[color] | areas.enclosed[color], [&](const PointSet& group) {
        int eyes = 0;
        for_each_part(group & areas.enclosed[color], [&](const PointSet& space) {
            if (space.count() > 1) eyes += is_nakade(space.points()) ? 1 : 2;
            if (space.count() == 1 && is_true_eye(board, {space.first(), color})) ++eyes;
        });
        if (eyes < 2) groups.push_back(group.without(links));
    });
    return groups;
}

}  // namespace

Areas::Areas(const Position& position, const PointSet& dead) : living{position.size} {
    for (const Color color : kColors) living.stones[color] = position.stones[color].without(dead);
    for_each_part(living.empty_points(), [&](const PointSet& part) {
        const PointSet wider = part.with_neighbours();
        const bool sees_black = wider.meets(living.stones[Color::black]);
        const bool sees_white = wider.meets(living.stones[Color::white]);
        (sees_black == sees_white ? neutral : enclosed[sees_black ? Color::black : Color::white]) |= part;
    });
}

PointSet Areas::seki() const {
    const Board board(living);
    PerColor<std::vector<PointSet>> groups;
    PerColor<PointSet> liberties;
    for (const Color color : kColors) {
        groups[color] = groups_without_two_eyes(*this, board, color);
        for (const PointSet& group : groups[color]) liberties[color] |= living.liberties_of(group) & neutral;
    }
    PointSet points;
    for (const Color color : kColors) {
        for (const PointSet& group : groups[color]) {
            if (living.liberties_of(group).meets(liberties[opponent(color)])) points |= group;
        }
    }
    return points;
}

}  // namespace sgftally
