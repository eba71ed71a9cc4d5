#include "problems/problems.hpp"

#include "network/built_in.hpp"
#include "network/ownership.hpp"

#include <fmt/format.h>

#include <utility>

namespace sgftally {
namespace {

/// Every weak chain near a move gets this, so it has to be very short. It finds the plain captures.
constexpr Effort kGlance{.least_level = 0, .most_level = 1, .positions = 60, .positions_above_least = 60};
/// For the readings that a problem rests on. What needs more is too hard to set.
constexpr Effort kProof{.least_level = 2, .most_level = 2, .positions = 800};
constexpr Effort kRaceProof{.least_level = 1, .most_level = 1, .positions = 800};

/// Smaller chains are often not worth a move, and those with more liberties are seldom in danger.
constexpr int kLeastProblemStones = 3;
constexpr int kMostProblemLiberties = 3;
/// A problem with more answers has nothing to find. A race may have twice as many, since its liberties are alike.
constexpr std::size_t kMostAnswers = 3;
/// Below these results of `fate_after` a chain is likely to die anyway, and sure to.
constexpr int kLikelyDead = -20;
constexpr int kSurelyDead = -70;

const Effort& effort_for(const Fight& fight) { return fight.kind == Fight::Kind::race ? kRaceProof : kProof; }

Fight for_other_side(Fight fight) {
    fight.first = opponent(fight.first);
    return fight;
}

/// Plays the move of the side that is first in the fight. Nothing if it is illegal.
std::optional<Position> after(const Position& position, const Fight& fight, Point point) {
    Board board(position);
    return board.try_move({point, fight.first}) ? std::optional(board.position()) : std::nullopt;
}

/// Whether a chain of the fight has been taken.
bool is_over(const Position& position, const Fight& fight) {
    return position.at(fight.target) == Color::none ||
           (fight.rival != kPass && position.at(fight.rival) == Color::none);
}

bool is_short_of_liberties(const Board& board, const Chain& chain) {
    return chain.has_liberty() && board.count_liberties(chain, kMostProblemLiberties + 1) <= kMostProblemLiberties;
}

int liberties_in(const Position& position, Point stone) {
    return position.at(stone) == Color::none ? 0 : position.liberties_of(position.chain_at(stone)).count();
}

/// What a first move comes to, for the side that plays it.
Verdict verdict_on(const Position& position, const Fight& fight, Point point, FightSolver& solver) {
    const std::optional<Position> next = after(position, fight, point);
    if (!next) return Verdict::fails;
    if (is_over(*next, fight)) return Verdict::works;
    constexpr std::array kReversed{Verdict::fails, Verdict::ko, Verdict::works, Verdict::unknown};
    return kReversed[static_cast<std::size_t>(solver.read(*next, for_other_side(fight), effort_for(fight)).verdict)];
}

/// The first move and the best play after it, until a chain is taken or the attack has run out. Nothing if a reading
/// does not finish, or if a later one, which sees further, overturns the first.
std::vector<Point> line_from(Position position, Fight fight, Point first, FightSolver& solver) {
    constexpr std::size_t kLongestCapture = 61;
    constexpr std::size_t kLongestDefence = 6;
    const Color owner = position.at(fight.target);
    std::vector<Point> line;
    std::optional<bool> was_safe;
    for (Point point = first; line.size() < kLongestCapture;) {
        const std::optional<Position> next = after(position, fight, point);
        if (!next) return line;
        line.push_back(point);
        position = *next;
        fight = for_other_side(fight);
        if (is_over(position, fight)) return line;
        const Answer answer = solver.read(position, fight, effort_for(fight));
        const Verdict verdict = answer.verdict;
        const Point best = answer.point;
        const bool is_safe = (verdict == Verdict::fails) != (fight.first == owner);
        if (verdict == Verdict::unknown || was_safe.value_or(is_safe) != is_safe) return {};
        was_safe = is_safe;
        // An attack that needs no answer is not worth showing.
        if (is_safe && best == kPass && fight.first == owner && line.size() > 1) line.pop_back();
        if (is_safe && (best == kPass || (fight.first != owner && line.size() + 1 >= kLongestDefence))) return line;
        if (!is_safe && best == kPass && liberties_in(position, fight.target) == 1) return line;
        point = best;
    }
    return {};
}

/// The chain's `Ownership::percent` after the move that saves it for now: how it fares in the end.
int fate_after(const Position& position, const Fight& defence, Point rescue) {
    const Position next = after(position, defence, rescue).value_or(position);
    if (!network::is_built_in()) return 0;
    return static_cast<int>(100 * network::estimate_ownership(next, opponent(defence.first), {})
                                      .share(next.chain_at(defence.target), defence.first));
}

class ProblemSetter {
public:
    ProblemSetter(Detail detail, FightSolver& solver) : detail_(detail), solver_(solver) {}

    /// `next` is the game's next move; at the end, the side to move without a point.
    void look_at(const Turn& turn, std::span<const Race> races, Move next, bool has_next) {
        const PointSet near = affected_ | points_affected(turn);
        affected_ = points_affected(turn);
        const Position position = turn.board.position();
        const auto consider = [&](Problem::Kind kind, const Fight& fight) {
            set({position, turn.move, kind, fight}, has_next ? std::optional(next.point) : std::nullopt);
        };
        for (const Race& race : races) {
            if (race.taken != Color::none || turn.move > race.move + 1) continue;
            const Point target = turn.board.chain_at(race.points()[opponent(next.color)]).first_stone();
            if (!turn.board.chain_at(target).in_atari())
                consider(Problem::Kind::race, {target, next.color, Fight::Kind::race, race.points()[next.color]});
        }
        std::vector<Chain> chains;
        std::ranges::copy_if(turn.board.chain_slots(), std::back_inserter(chains), [&](const Chain& chain) {
            return chain.stones() >= kLeastProblemStones && is_short_of_liberties(turn.board, chain) &&
                   (chain.color() == next.color || !chain.in_atari()) && near.meets(turn.board.stones_of(chain));
        });
        std::ranges::sort(chains, std::less{});
        for (const Chain& chain : chains)
            consider(chain.color() == next.color ? Problem::Kind::rescue : Problem::Kind::capture,
                     {chain.first_stone(), next.color});
    }

    std::vector<Problem> problems;

private:
    /// An earlier problem is of the same fight if it has some of these stones; or lately, a neighbour or a liberty.
    std::vector<Problem>::iterator same_fight(const Problem& problem) {
        constexpr std::uint32_t kLately = 10;
        const PointSet stones = problem.marked();
        const PointSet wider = (stones | problem.position.liberties_of(stones)).with_neighbours();
        return std::ranges::find_if(problems, [&](const Problem& earlier) {
            return earlier.marked().meets(earlier.move + kLately >= problem.move ? wider : stones);
        });
    }

    void set(Problem problem, std::optional<Point> played) {
        const Position& position = problem.position;
        const Fight& fight = problem.fight;
        const auto earlier = same_fight(problem);
        if (earlier != problems.end() && earlier->solved == false) return;
        const bool is_rescue = problem.kind == Problem::Kind::rescue;
        const Fight attack = is_rescue ? for_other_side(fight) : fight;
        if (problem.kind != Problem::Kind::race && solver_.read(position, attack, kGlance).verdict != Verdict::works)
            return;

        // What was no problem is not read again until the chain or its liberties have changed.
        const std::pair shape(problem.marked() | position.liberties_of(problem.marked()), problem.color());
        if (std::ranges::count(rejected_, shape) > 0) return;

        const Verdict of_played = played ? verdict_on(position, fight, *played, solver_) : Verdict::fails;
        if (played) problem.solved = of_played == Verdict::works;
        const bool needs_miss = earlier != problems.end() || detail_ == Detail::only_unsolved;
        if (of_played == Verdict::unknown || (needs_miss && problem.solved != false)) return;

        // To answer an atari, or to connect, is no problem for a player who has done so.
        if (is_rescue && problem.solved == true &&
            (liberties_in(position, fight.target) == 1 ||
             liberties_in(after(position, fight, *played).value_or(position), fight.target) > kMostProblemLiberties))
            return;

        if (!add_answers(problem, played.value_or(kPass))) return rejected_.push_back(shape);
        if (earlier != problems.end()) problems.erase(earlier);
        problems.push_back(std::move(problem));
    }

    /// The first moves that a pupil may try. None if it is no problem after all.
    std::vector<Point> first_moves(const Problem& problem, Point played) {
        const Position& position = problem.position;
        const Fight& fight = problem.fight;
        const Answer own = solver_.read(position, fight, effort_for(fight));
        const Point best = own.point;
        std::vector<Point> tries = own.tries;
        if (own.verdict != Verdict::works || best == kPass) return {};
        const Answer other = solver_.read(position, for_other_side(fight), effort_for(fight));
        if (other.verdict != Verdict::works) return {};
        const bool is_rescue = problem.kind == Problem::Kind::rescue;
        const Fight defence = is_rescue ? fight : for_other_side(fight);
        const Point rescue = is_rescue ? best : other.point;
        if (problem.kind != Problem::Kind::race && fate_after(position, defence, rescue) < kLikelyDead) return {};

        // The search tries only one of several liberties that come to the same, and a pupil may choose another.
        PointSet more = position.liberties_of(problem.marked());
        if (problem.solved == true && played != kPass) more.insert(played);
        for (const Point point : more.points()) {
            if (std::ranges::count(tries, point) == 0) tries.push_back(point);
        }
        std::erase_if(tries, [&](Point point) { return point == kPass || !after(position, fight, point); });
        return tries;
    }

    /// Returns false if it has no answer or too many, or a reading does not finish.
    bool add_answers(Problem& problem, Point played) {
        const std::size_t most = (problem.kind == Problem::Kind::race ? 2 : 1) * kMostAnswers;
        std::vector<Point> right;
        std::vector<Point> wrong;
        for (const Point point : first_moves(problem, played)) {
            const Verdict verdict = verdict_on(problem.position, problem.fight, point, solver_);
            // A rescue that leaves the chain to die later is neither right nor to be refuted here. One that only may do
            // so spoils the problem, since a pupil who chose it could be right.
            const bool rescues = problem.kind == Problem::Kind::rescue && verdict == Verdict::works;
            const int fate = rescues ? fate_after(problem.position, problem.fight, point) : 0;
            if (fate < kLikelyDead && fate >= kSurelyDead) return false;
            if (verdict == Verdict::works && fate >= kLikelyDead) right.push_back(point);
            if (verdict == Verdict::fails) wrong.push_back(point);
            if (verdict == Verdict::unknown || right.size() > most) return false;
        }
        if (problem.solved == true && std::ranges::count(right, played) == 0) return false;
        return !right.empty() && add_lines(problem, right, wrong);
    }

    /// Returns false if the main line cannot be read to its end.
    bool add_lines(Problem& problem, std::vector<Point> right, std::vector<Point> wrong) {
        constexpr std::size_t kMostWrong = 2;
        const Position& position = problem.position;
        const Fight& fight = problem.fight;
        // Of several rescues, the plainest leaves the most liberties.
        const auto liberties_after = [&](Point point) {
            return liberties_in(after(position, fight, point).value_or(position), fight.target);
        };
        if (problem.kind == Problem::Kind::rescue) std::ranges::stable_sort(right, std::greater{}, liberties_after);
        for (const Point point : right) {
            const bool is_needed = problem.right.empty() || detail_ == Detail::all_lines;
            std::vector<Point> line = is_needed ? line_from(position, fight, point, solver_) : std::vector<Point>{};
            if (line.empty() && problem.right.empty()) return false;
            problem.right.push_back(line.empty() ? std::vector{point} : std::move(line));
        }
        wrong.resize(detail_ == Detail::all_lines ? std::min(wrong.size(), kMostWrong) : 0);
        for (const Point point : wrong) problem.wrong.push_back(line_from(position, fight, point, solver_));
        std::erase(problem.wrong, std::vector<Point>{});
        return true;
    }

    Detail detail_;
    FightSolver& solver_;
    std::vector<std::pair<PointSet, Color>> rejected_;  ///< stones with their liberties, and the side to move
    PointSet affected_;                                 ///< by the move before
};

}  // namespace

std::string Problem::task() const {
    if (kind == Kind::race) return "Win the race between the marked stones.";
    return fmt::format("{} the {} marked stones.", kind == Kind::capture ? "Capture" : "Save", chain().count());
}

Fights find_fights(const Game& game, const ReplayOptions& options, Color stated_at_end, Detail detail,
                   FightSolver& solver) {
    Replayer replayer(options);
    std::vector<Step> steps;
    replayer.replay(game,
                    {.on_line = [&](const Sequence& line) { steps.assign(line.steps.begin(), line.steps.end()); }});
    RaceTracker tracker;
    ProblemSetter setter(detail, solver);
    const auto on_turn = [&](const Turn& turn) {
        tracker.follow(turn);
        tracker.find_new(turn, solver);
        if (turn.move + 1 < steps.size()) return setter.look_at(turn, tracker.races, steps[turn.move + 1].move, true);
        for (const Color color : kColors) {
            const bool may_play = stated_at_end == Color::none ? color != turn.step.move.color : color == stated_at_end;
            if (may_play) setter.look_at(turn, tracker.races, {kPass, color}, false);
        }
    };
    replayer.replay(game, {.on_turn = on_turn});
    return {std::move(tracker.races), std::move(setter.problems)};
}

Region view_of(const Problem& problem, FightSolver& solver) {
    const Position& position = problem.position;
    PointSet points = problem.marked();
    for (const Point point : problem.right.front()) {
        if (point != kPass) points.insert(point);
    }
    // The weak chains round them are shown whole.
    const Board board(position);
    (board.chains_touching(points) & position.all_stones()).for_each([&](Point stone) {
        if (is_short_of_liberties(board, board.chain_at(stone))) points.insert(stone);
    });
    for (;; points = points.with_neighbours().with_neighbours() & position.all_points()) {
        const Region region = region_around(points, position.size);
        Position cropped = position;
        PointSet inside;
        inside.insert(region);
        for (PointSet& stones : cropped.stones.values) stones &= inside;
        if (!region.contains(cropped.ko_stone)) cropped.ko_stone = kPass;
        if (region.size() == position.size ||
            (verdict_on(cropped, problem.fight, problem.right.front().front(), solver) == Verdict::works &&
             verdict_on(cropped, problem.fight, kPass, solver) != Verdict::works))
            return region;
    }
}

}  // namespace sgftally
