#include "tactics/fight_solver.hpp"

#include "go/orientation.hpp"
#include "tactics/budget.hpp"

namespace sgftally {
namespace {

/// For a chain that is asked about. With fewer than three quiet moves, too many attacks seem to fail.
constexpr Effort kForChain{.least_level = 3, .most_level = 5, .positions = 100'000, .positions_above_least = 3'000};
/// An attack that takes more positions than this to refute has many threats, and often works with one more quiet move.
constexpr std::int64_t kMostPositionsToRefute = 10'000;

/// A fight in the orientation that all its turned and mirrored forms share, with Black as the attacker.
struct StandardFight {
    StandardFight(const Position& given, const Fight& given_fight) : fight(given_fight) {
        const Color owner = given.stones[Color::black].contains(fight.target) ? Color::black : Color::white;
        const PointSet& attackers = given.stones[opponent(owner)];
        const PointSet& defenders = given.stones[owner];
        const PointSet target = given.chain_at(fight.target);
        const PointSet rival = fight.rival == kPass ? PointSet{} : given.chain_at(fight.rival);
        PointSet ko;
        if (given.ko_stone != kPass) ko.insert(given.ko_stone);
        symmetry = standard_orientation(given.size, std::array{attackers, defenders, target, rival, ko}).symmetry;

        const auto turned = [&](const PointSet& points) { return points.turned(symmetry, given.size); };
        position = {.size = symmetry.apply(given.size),
                    .stones = {{turned(attackers), turned(defenders)}},
                    .ko_stone = turned(ko).first()};
        fight.target = turned(target).first();
        fight.rival = turned(rival).first();
        fight.first = fight.first == owner ? kDefender : kAttacker;
    }

    /// Where a point of this board is on the one that was given.
    [[nodiscard]] Point as_given(Point point) const {
        return point == kPass ? kPass : symmetry.inverse().apply(point, position.size);
    }

    Symmetry symmetry{};
    Position position;
    Fight fight;
};

/// Whether there is much empty space beyond the chains' liberties, in which quiet moves may matter.
bool is_in_the_open(const Position& position, PerColor<Point> stones) {
    constexpr int kMostEnclosedSpace = 2 * kLargestNakade;  // a large eye on each side
    const PointSet empty = position.empty_points();
    PointSet liberties;
    for (const Color color : kColors) liberties |= position.liberties_of(position.chain_at(stones[color]));
    PointSet space;
    liberties.for_each([&](Point point) { space |= empty.part_at(point); });
    return space.without(liberties).count() > kMostEnclosedSpace;
}

/// Whether the chain is a stone or two that share a liberty with a friend. To take those leaves the group's fate open.
bool is_outpost(const Position& position, Point stone) {
    constexpr int kMostStones = 2;  // a race starts at three
    const PointSet chain = position.chain_at(stone);
    const PointSet friends = position.stones[position.at(stone)].without(chain);
    return chain.count() <= kMostStones && position.liberties_of(chain).meets(position.liberties_of(friends));
}

}  // namespace

Answer FightSolver::read(const Position& position, const Fight& fight, Effort effort) {
    effort.positions = std::min(effort.positions, budget_on(position.size, kForChain.positions));
    const StandardFight standard(position, fight);
    Answer answer = read_standard(standard.position, standard.fight, effort);
    answer.point = standard.as_given(answer.point);
    for (Point& point : answer.tries) point = standard.as_given(point);
    return answer;
}

Answer FightSolver::read_chain(const Position& position, Point stone, Color first) {
    const bool attacks = first != position.at(stone);
    Fight fight{.target = stone, .first = first};
    const Answer answer = read(position, fight, kForChain);
    if (answer.verdict == Verdict::unknown) return {};
    const bool is_safe = answer.verdict == (attacks ? Verdict::fails : Verdict::works);
    if (is_safe) return attacks && answer.is_doubtful && answer.positions > kMostPositionsToRefute ? Answer{} : answer;

    // Most wrong captures overlook a defence that is not beside the chain.
    fight.has_wide_defence = true;
    Answer checked = read(position, fight, kForChain);
    // A chain in atari can be taken at once, so the only question is whether that is a ko.
    if (attacks && position.liberties_of(position.chain_at(stone)).count() == 1) return checked;
    return checked.verdict == answer.verdict && !checked.is_doubtful ? checked : Answer{};
}

Answer FightSolver::read_standard(const Position& position, const Fight& fight, const Effort& effort) {
    board_.load(position);
    target_ = fight.target;
    const bool is_capture = fight.kind == Fight::Kind::capture;
    MoveGenerator& moves = is_capture ? static_cast<MoveGenerator&>(capture_moves_) : race_moves_;
    moves.begin(board_, fight);
    if (moves.has_escaped()) return {fight.first == kAttacker ? Verdict::fails : Verdict::works};

    // A defender who needs no move should be told so, and not be given one of many that do no harm.
    if (fight.first == kDefender && fight.kind != Fight::Kind::siege &&
        !moves.generate(kDefender, 0).must_leave_atari) {
        board_.try_move({kPass, kDefender});
        const Answer attack = read_with_each_ko_master(moves, {.mover = kAttacker}, effort);
        board_.undo();
        if (attack.verdict == Verdict::fails) return {.verdict = Verdict::works, .is_doubtful = attack.is_doubtful};
    }
    return read_with_each_ko_master(moves, {.mover = fight.first, .last_move = position.ko_stone}, effort);
}

/// An attack that fails even as the ko master fails. One that succeeds even against the ko master works. One that
/// succeeds only as the ko master is a ko.
Answer FightSolver::read_with_each_ko_master(MoveGenerator& moves, ProofSearch::Question question,
                                             const Effort& effort) {
    const bool attacks = question.mover == kAttacker;
    question.ko_master = kAttacker;
    const ProofSearch::Result with_ko = search_.run(board_, moves, question, effort);
    if (!with_ko.attacker_wins) return {};
    Answer answer{*with_ko.attacker_wins == attacks ? Verdict::works : Verdict::fails, with_ko.best, with_ko.tries};
    if (!*with_ko.attacker_wins) {
        answer.is_doubtful = with_ko.is_limited;
        answer.positions = with_ko.positions;
        return answer;
    }
    if (!with_ko.has_met_ko) return answer;

    question.ko_master = kDefender;
    const ProofSearch::Result against_ko = search_.run(board_, moves, question, effort);
    // A stone that can be taken at once in a ko is a ko, even if a way round the ko cannot be ruled out.
    const bool is_ko_now = attacks && board_.chain_at(target_).in_atari();
    if (!against_ko.attacker_wins && !is_ko_now) return {};
    const bool wins_anyway = against_ko.attacker_wins.value_or(false);
    if (!wins_anyway) {
        answer.verdict = Verdict::ko;
        // The more quiet moves it takes to reach a ko, the likelier it is that one side can avoid it. GNU Go disagreed
        // with most kos that were two away, or one where the search for a way round was cut short.
        answer.is_doubtful = with_ko.level >= 2 || (with_ko.level == 1 && against_ko.is_limited);
    }
    // If the mover has won the second search, the move from that one is the surer.
    if (wins_anyway == attacks) answer.point = against_ko.best;
    return answer;
}

RaceAnswer FightSolver::read_race(const Position& position, PerColor<Point> stones, Color first, Effort effort) {
    using Winner = RaceAnswer::Winner;
    const bool is_open = is_in_the_open(position, stones);
    if (is_open) effort.least_level = std::max(effort.least_level, 1);
    const Color second = opponent(first);
    const auto read_attack = [&](Color attacker, Color mover) {
        const Fight fight{stones[opponent(attacker)], mover, Fight::Kind::race, stones[attacker]};
        return read(position, fight, effort);
    };
    // Some stones are there to be given up, so that the fight goes on where this reading ends.
    const auto is_sacrifice = [&](Color color) {
        return is_inside_eye(position, stones[color], stones[opponent(color)]);
    };
    const auto win_for = [&](Color winner, Point point) {
        if (is_sacrifice(opponent(winner)) || is_outpost(position, stones[opponent(winner)])) return RaceAnswer{};
        return RaceAnswer{static_cast<Winner>(winner), point};
    };

    // Can the first player take the other chain?
    const Answer attack = read_attack(first, first);
    if (attack.verdict == Verdict::unknown || attack.is_doubtful) return {};
    if (attack.verdict == Verdict::ko) return {Winner::ko, attack.point};
    if (attack.verdict == Verdict::works) {
        // Whether it could even pass is only worth a short look, and so gets the smaller of the two budgets.
        effort.positions = effort.positions_above_least;
        const bool needs_no_move = read_attack(first, second).verdict == Verdict::fails;
        return win_for(first, needs_no_move ? kPass : attack.point);
    }

    // If not, can it at least keep its own?
    const Answer defence = read_attack(second, first);
    if (defence.verdict == Verdict::unknown) return {};
    if (defence.verdict == Verdict::fails) return win_for(second, kPass);
    if (defence.verdict == Verdict::ko)
        return defence.is_doubtful ? RaceAnswer{} : RaceAnswer{Winner::ko, defence.point};
    if (is_open && defence.is_doubtful) return {};
    return std::ranges::any_of(kColors, is_sacrifice) ? RaceAnswer{} : RaceAnswer{Winner::neither, defence.point};
}

}  // namespace sgftally
