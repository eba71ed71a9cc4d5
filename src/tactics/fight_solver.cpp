#include "tactics/fight_solver.hpp"

#include "tactics/budget.hpp"
#include "go/orientation.hpp"

namespace sgftally {
namespace {

/// A fight in the orientation that all its turned and mirrored forms share, with Black as the attacker.
struct TurnedFight {
    TurnedFight(const Position& given, const Fight& given_fight) : fight(given_fight) {
        const Color owner = given.at(fight.target);
        const PointSet target = given.chain_at(fight.target);
        const PointSet guard = fight.guard == kPass ? PointSet{} : given.chain_at(fight.guard);
        PointSet ko;
        if (given.ko_stone != kPass) ko.insert(given.ko_stone);
        const std::array roles{given.stones[opponent(owner)], given.stones[owner], target, guard, ko};
        symmetry = standard_orientation(given.size, roles).symmetry;
        const auto turned = [&](const PointSet& points) { return points.turned(symmetry, given.size); };
        position = {symmetry.apply(given.size), {{turned(roles[0]), turned(roles[1])}}, {}, turned(ko).first()};
        fight = {turned(target).first(), fight.first == owner ? Color::white : Color::black, fight.kind,
                 turned(guard).first()};
    }

    [[nodiscard]] Point back(Point point) const {
        return point == kPass ? kPass : symmetry.inverse().apply(point, position.size);
    }

    Symmetry symmetry{};
    Position position;
    Fight fight;
};

/// Whether there is much empty space beyond the chains' liberties, in which quiet moves may matter.
bool is_in_the_open(const Position& position, PerColor<Point> stones) {
    constexpr int kMostSpace = 12;
    const PointSet empty = position.empty_points();
    PointSet liberties;
    for (const Color color : kColors) liberties |= position.liberties_of(position.chain_at(stones[color]));
    PointSet space;
    liberties.for_each([&](Point point) { space |= empty.part_at(point); });
    return space.without(liberties).count() > kMostSpace;
}

}  // namespace

bool is_inside_eye(const Position& position, Point stone, Point wall) {
    constexpr int kLargestEye = 9;
    const PointSet& walls = position.stones[position.at(wall)];
    const PointSet space = position.all_points().without(walls).part_at(stone);
    const PointSet chain = position.chain_at(stone);
    if (space.count() > kLargestEye || !is_nakade(chain.points())) return false;
    bool has_strong_wall = false;
    for_each_part(walls.without(walls.part_at(wall)), [&](const PointSet& other) {
        if (other.meets(space.with_neighbours()) && position.liberties_of(other).count() > 3) has_strong_wall = true;
    });
    return !has_strong_wall || chain.count() == 1;
}

Answer FightSolver::read(const Position& position, const Fight& fight, Effort effort) {
    effort.positions = std::min(effort.positions, budget_on(position.size, kForChain.positions));
    const TurnedFight turned(position, fight);
    Answer answer = search_.run(turned.position, turned.fight, effort);
    answer.point = turned.back(answer.point);
    for (Point& point : answer.tries) point = turned.back(point);
    return answer;
}

RaceAnswer FightSolver::read_race(const Position& position, PerColor<Point> stones, Color first, Effort effort) {
    using Winner = RaceAnswer::Winner;
    if (is_in_the_open(position, stones)) effort.least_level = std::max(effort.least_level, 1);
    const Color second = opponent(first);
    const auto attack_by = [&](Color attacker, Color mover) {
        return read(position, {stones[opponent(attacker)], mover, Fight::Kind::race, stones[attacker]}, effort);
    };
    // Stones inside an eye are there to be given up, so the fight goes on where this reading ends.
    const auto is_sacrifice = [&](Color color) {
        return is_inside_eye(position, stones[color], stones[opponent(color)]);
    };
    const auto win_for = [&](Color winner, Point point) {
        return is_sacrifice(opponent(winner)) ? RaceAnswer{} : RaceAnswer{static_cast<Winner>(winner), point};
    };
    const Answer attack = attack_by(first, first);
    if (attack.verdict == Verdict::unknown) return {};
    if (attack.verdict == Verdict::ko) return {Winner::ko, attack.point};
    if (attack.verdict == Verdict::works) {
        effort.positions = effort.further_positions;
        return win_for(first, attack_by(first, second).verdict == Verdict::fails ? kPass : attack.point);
    }
    const Answer defence = attack_by(second, first);
    if (defence.verdict == Verdict::unknown) return {};
    if (defence.verdict == Verdict::fails) return win_for(second, kPass);
    if (defence.verdict == Verdict::ko) return {Winner::ko, defence.point};
    return std::ranges::any_of(kColors, is_sacrifice) ? RaceAnswer{} : RaceAnswer{Winner::neither, defence.point};
}

}  // namespace sgftally
