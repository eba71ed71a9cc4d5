#include "tactics/races.hpp"

#include "go/orientation.hpp"

namespace sgftally {
namespace {

struct RaceFinderSettings {
    /// Smaller chains are taken and given up all the time, and nobody calls that a race.
    int least_stones = 3;
    /// Of either chain. A race that starts with more is found later, once it has come down to this.
    std::size_t most_liberties_in_game = 8;
    /// A position that is looked at only once can afford larger races.
    std::size_t most_liberties_in_position = 24;
    /// A chain is worth a siege if it can reach only so many empty points beyond its liberties: the room of one eye.
    int most_room = kLargestEye;
    /// So is one that can still be captured, if its liberties lead on to no more points than a net can close.
    int few_liberties = kLibertiesToEscape - 1;
    int few_ways_on = 3;
    /// Most pairs of weak chains are no race, so the siege has to be quick.
    Effort siege{.least_level = 1, .most_level = 1, .positions = 250};
};

constexpr RaceFinderSettings kFinder;

/// A first look, which spares most chains the search: whether the other side's stones leave this one little room.
bool may_be_shut_in(const Position& position, const PointSet& chain, Color color) {
    const PointSet empty = position.empty_points();
    const PointSet liberties = position.liberties_of(chain);
    const PointSet room = (empty | position.stones[color]).part_at(chain.first()) & empty;
    if (room.count() <= liberties.count() + kFinder.most_room) return true;
    const int ways_on = position.liberties_of(liberties).without(liberties).count();
    return liberties.count() <= kFinder.few_liberties && ways_on <= kFinder.few_ways_on;
}

/// Whether each chain loses a siege even if it moves first, and neither is only a sacrifice inside the other's eye.
bool is_race(const Race& race, FightSolver& solver) {
    const PerColor<Point> points = race.points();
    const auto is_shut_in = [&](Color color) {
        const Fight siege{
            .target = points[color], .first = color, .kind = Fight::Kind::siege, .rival = points[opponent(color)]};
        return solver.read(race.position, siege, kFinder.siege).verdict == Verdict::fails;
    };
    const auto is_sacrifice = [&](Color color) {
        return is_inside_eye(race.position, points[color], points[opponent(color)]);
    };
    return std::ranges::none_of(kColors, is_sacrifice) && std::ranges::all_of(kColors, is_shut_in);
}

/// The races of which a chain is `near`, in reading order. Chains that have a stone among the `busy` ones are left out.
std::vector<Race> find_races(const Turn& turn, const PointSet& near, const PointSet& busy, std::size_t most_liberties,
                             FightSolver& solver) {
    const Board& board = turn.board;
    PerColor<std::vector<PointSet>> weak;
    for (const Chain& chain : board.chain_slots()) {
        if (chain.stones() < kFinder.least_stones || !chain.has_liberty()) continue;
        if (board.count_liberties(chain, most_liberties + 1) > most_liberties) continue;
        const PointSet stones = board.stones_of(chain);
        if (!stones.meets(busy)) weak[chain.color()].push_back(stones);
    }
    for (std::vector<PointSet>& chains : weak.values) std::ranges::sort(chains, {}, &PointSet::first);

    const Position position = board.position();
    std::vector<Race> races;
    for (const PointSet& black : weak[Color::black]) {
        // A white chain that meets these points touches the black one, or shares a liberty with it.
        const PointSet reach = (black | position.liberties_of(black)).with_neighbours();
        for (const PointSet& white : weak[Color::white]) {
            if (!reach.meets(white) || !(near.meets(black) || near.meets(white))) continue;
            if (!may_be_shut_in(position, black, Color::black)) break;
            if (!may_be_shut_in(position, white, Color::white)) continue;
            const Race race(position, turn.move, {{black.first(), white.first()}});
            if (is_race(race, solver)) races.push_back(race);
        }
    }
    return races;
}

/// Orders the races that compete for a chain: the most stones first, then the fewest liberties. The hash settles the
/// rest in the same way however the board is turned or coloured.
auto priority_of(const Race& race) {
    const PointSet stones = race.stones();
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
        const PointSet stones = races[index].stones();
        if (stones.meets(racing)) continue;
        racing |= stones;
        kept.push_back(races[index]);
    }
    std::ranges::sort(kept, {}, [](const Race& race) { return race.points().values; });
    races = std::move(kept);
}

}  // namespace

Race::Race(const Position& at, std::uint32_t move_number, PerColor<Point> stones) : position(at), move(move_number) {
    for (const Color color : kColors) chains[color] = position.chain_at(stones[color]);
    shared = position.liberties_of(chains[Color::black]) & position.liberties_of(chains[Color::white]);
    for (const Color color : kColors) {
        const PointSet others = position.all_points().without(position.stones[color]);
        position.liberties_of(chains[color]).without(shared).for_each([&](Point liberty) {
            const PointSet space = others.part_at(liberty);
            const bool is_eye = space.count() <= kLargestEye && !space.meets(chains[opponent(color)]);
            PointSet& kind = is_eye ? eye[color] : outside[color];
            kind.insert(liberty);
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
    const Step& step = turn.step;
    const bool has_only_added_a_stone = turn.follows_last && step.captured == 0 && step.lost == 0 && step.faults == 0;
    if (has_only_added_a_stone) return;
    for (Race& race : races) {
        for (const Color color : kColors) {
            if (race.taken != Color::none || turn.board.at(race.chains[color].first()) == color) continue;
            race.taken = color;
            race.end_move = turn.move;
        }
    }
}

void RaceTracker::find_new(const Turn& turn, FightSolver& solver) {
    const PointSet near = points_affected(turn);
    if (near.empty()) return;
    PointSet racing;
    for (const Race& race : races) {
        if (race.taken == Color::none) racing |= race.stones();
    }
    const bool is_set_up = !turn.follows_last || turn.move == 0;
    const std::size_t most = is_set_up ? kFinder.most_liberties_in_position : kFinder.most_liberties_in_game;
    std::vector<Race> found = find_races(turn, near, racing, most, solver);
    keep_one_for_each_chain(found);
    races.insert(races.end(), found.begin(), found.end());
}

void RaceTracker::find_all(const Turn& turn, FightSolver& solver) {
    const PointSet everywhere = turn.board.position().all_points();
    const std::vector<Race> found = find_races(turn, everywhere, {}, kFinder.most_liberties_in_position, solver);
    races.insert(races.end(), found.begin(), found.end());
}

std::vector<Race> find_races(const Game& game, const ReplayOptions& options, FightSolver& solver) {
    RaceTracker tracker;
    const auto on_turn = [&](const Turn& turn) {
        tracker.follow(turn);
        tracker.find_new(turn, solver);
    };
    Replayer(options).replay(game, {.on_turn = on_turn});
    return std::move(tracker.races);
}

}  // namespace sgftally
