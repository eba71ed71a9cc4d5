#include "tactics/races.hpp"

#include "go/orientation.hpp"

namespace sgftally {
namespace {

constexpr int kLeastStones = 3;

/// A first look, which spares most chains the search: whether the other side's stones leave this one little room.
bool may_be_shut_in(const Position& position, const PointSet& chain, Color color) {
    const PointSet empty = position.empty_points();
    const PointSet liberties = position.liberties_of(chain);
    const PointSet room = (empty | position.stones[color]).part_at(chain.first()) & empty;
    if (room.count() <= liberties.count() + 8) return true;
    return liberties.count() <= 4 && position.liberties_of(liberties).without(liberties).count() <= 3;
}

bool is_race(const Race& race, FightSolver& solver) {
    static constexpr Effort kEffort{1, 1, 250, 0};
    const PerColor<Point> points = race.points();
    const auto is_shut_in = [&](Color color) {
        const Fight siege{points[color], color, Fight::Kind::siege, points[opponent(color)]};
        return solver.read(race.position, siege, kEffort).verdict == Verdict::fails;
    };
    const auto is_nakade = [&](Color color) {
        return is_inside_eye(race.position, points[color], points[opponent(color)]);
    };
    return std::ranges::none_of(kColors, is_nakade) && std::ranges::all_of(kColors, is_shut_in);
}

/// Orders the races that compete for a chain: the most stones first, then the fewest liberties. The hash settles the
/// rest in the same way however the board is turned or coloured.
auto priority_of(const Race& race) {
    const PointSet stones = race.chains[Color::black] | race.chains[Color::white];
    std::uint64_t hash = UINT64_MAX;
    for (const Color color : kColors) {
        const std::array layers{race.position.stones[color], race.position.stones[opponent(color)], stones};
        hash = std::min(hash, standard_orientation(race.position.size, layers).hash);
    }
    return std::tuple(-stones.count(), race.position.liberties_of(stones).count(), hash);
}

/// Keeps each chain in only one of the races. Those that stay keep their order.
void keep_one_for_each_chain(std::vector<Race>& races) {
    if (races.size() < 2) return;
    std::vector<std::pair<decltype(priority_of(races.front())), std::size_t>> ranking;
    ranking.reserve(races.size());
    for (const Race& race : races) ranking.emplace_back(priority_of(race), ranking.size());
    std::ranges::sort(ranking);
    PointSet racing;
    std::vector<Race> kept;
    for (const auto& [priority, index] : ranking) {
        const PointSet stones = races[index].chains[Color::black] | races[index].chains[Color::white];
        if (stones.meets(racing)) continue;
        racing |= stones;
        kept.push_back(races[index]);
    }
    std::ranges::sort(kept, {}, [](const Race& race) { return race.points().values; });
    races = std::move(kept);
}

}  // namespace

Race::Race(const Position& at, std::uint32_t move_number, PerColor<Point> stones) : position(at), move(move_number) {
    constexpr int kLargestEye = 8;
    for (const Color color : kColors) chains[color] = position.chain_at(stones[color]);
    shared = position.liberties_of(chains[Color::black]) & position.liberties_of(chains[Color::white]);
    for (const Color color : kColors) {
        const PointSet others = position.all_points().without(position.stones[color]);
        position.liberties_of(chains[color]).without(shared).for_each([&](Point liberty) {
            const PointSet space = others.part_at(liberty);
            (space.count() <= kLargestEye && !space.meets(chains[opponent(color)]) ? eye : outside)[color].insert(
                liberty);
        });
    }
}

PointSet points_affected(const Turn& turn) {
    PointSet points;
    if (!turn.follows_last || turn.move == 0) points.insert(Region{{}, turn.board.size().last_point()});
    if (turn.step.move.places_stone()) points.insert(turn.step.move.point);
    return points.with_neighbours().with_neighbours();
}

void RaceTracker::follow(const Turn& turn) {
    if (turn.follows_last && turn.step.captured + turn.step.lost + turn.step.faults == 0) return;
    for (Race& race : races) {
        for (const Color color : kColors) {
            if (race.taken != Color::none || turn.board.at(race.chains[color].first()) == color) continue;
            race.taken = color;
            race.end_move = turn.move;
        }
    }
}

/// Looks at the pairs of which a chain is `near`. With `is_one_each`, a chain that is in a race starts no other.
void RaceTracker::find(const Turn& turn, const PointSet& near, bool is_one_each, FightSolver& solver) {
    if (near.empty()) return;
    // A position that is looked at only once can afford larger races.
    const std::size_t most = turn.follows_last && turn.move > 0 && is_one_each ? 8 : 24;
    const Board& board = turn.board;
    const Position position = board.position();
    const auto is_racing = [&](const PointSet& chain) {
        return is_one_each && std::ranges::any_of(races, [&](const Race& race) {
                   return race.taken == Color::none &&
                          chain.meets(race.chains[Color::black] | race.chains[Color::white]);
               });
    };
    PerColor<std::vector<PointSet>> weak;
    for (const Chain& chain : board.chain_slots()) {
        if (chain.stones() < kLeastStones || !chain.has_liberty() || board.count_liberties(chain, most + 1) > most)
            continue;
        weak[chain.color()].push_back(board.stones_of(chain));
    }
    for (std::vector<PointSet>& chains : weak.values) std::ranges::sort(chains, {}, &PointSet::first);
    std::vector<Race> found;
    for (const PointSet& black : weak[Color::black]) {
        const PointSet reach = (black | position.liberties_of(black)).with_neighbours();
        for (const PointSet& white : weak[Color::white]) {
            if (!reach.meets(white) || !(near.meets(black) || near.meets(white)) || is_racing(black) ||
                is_racing(white))
                continue;
            if (!may_be_shut_in(position, black, Color::black)) break;
            if (!may_be_shut_in(position, white, Color::white)) continue;
            const Race race(position, turn.move, {{black.first(), white.first()}});
            if (is_race(race, solver)) found.push_back(race);
        }
    }
    if (is_one_each) keep_one_for_each_chain(found);
    races.insert(races.end(), found.begin(), found.end());
}

}  // namespace sgftally
