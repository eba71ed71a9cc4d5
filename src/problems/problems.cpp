#include "problems/problems.hpp"

#include "go/orientation.hpp"
#include "problems/local_reading.hpp"

namespace sgftally {
namespace {

/// Smaller chains are often not worth a move.
constexpr int kLeastProblemStones = 3;
/// A problem with more answers has nothing to find. A race may have twice as many, since its liberties are alike.
constexpr std::size_t kMostAnswers = 3;
constexpr std::size_t kMostWrongLines = 2;

/// The answer must be better than the other move by so many points, both at first sight and after a search. The first
/// test spares most searches, and a gain that only one of the two sees is often wrong.
constexpr double kLeastGain = 2;
constexpr std::uint64_t kVisitsToConfirm = 8;
/// To tell players that they have missed something deserves a closer look.
constexpr std::uint64_t kVisitsToConfirmMiss = 24;
/// The stones have ended up with the solver if its share of them is above this.
constexpr double kLeastShare = 0.3;

/// The first moves that the solver has read, by their verdicts.
struct Tries {
    std::vector<Point> right;
    std::vector<Point> wrong;
};

/// Nothing if there is no answer or too many, or a reading does not finish.
std::optional<Tries> sort_first_moves(const Problem& problem, const LocalReading& reading, bool is_solved) {
    const std::size_t most = (problem.kind == Problem::Kind::race ? 2 : 1) * kMostAnswers;
    std::vector<Point> moves = reading.first_moves();
    if (moves.empty()) return std::nullopt;
    const Point played = problem.played.value_or(kPass);
    if (is_solved && std::ranges::count(moves, played) == 0) moves.push_back(played);
    Tries tries;
    for (const Point point : moves) {
        const Verdict verdict = reading.verdict_on(point);
        if (verdict == Verdict::works) tries.right.push_back(point);
        if (verdict == Verdict::fails && point != played) tries.wrong.push_back(point);
        if (verdict == Verdict::unknown || tries.right.size() > most) return std::nullopt;
    }
    if (tries.right.empty()) return std::nullopt;
    // Of several rescues, the plainest leaves the most liberties.
    if (problem.kind == Problem::Kind::rescue)
        std::ranges::stable_sort(tries.right, std::greater{},
                                 [&](Point point) { return reading.liberties_after(point); });
    return tries;
}

/// The answers that the network agrees with, the best first. None if it is no problem on the whole board.
std::vector<Point> confirm(const Problem& problem, std::span<const Point> answers, bool is_solved) {
    network::Adviser adviser(problem.scene, problem.color());
    const auto gets_the_stones = [&](const network::Outlook& outlook) {
        return outlook.ownership.share(problem.marked(), problem.color()) > kLeastShare;
    };
    std::vector<network::Outlook> outlooks;
    for (const Point answer : answers) outlooks.push_back(adviser.after(answer, 1));
    std::erase_if(outlooks, std::not_fn(gets_the_stones));
    std::ranges::stable_sort(outlooks, std::greater{}, &network::Outlook::lead);
    std::vector<Point> kept(outlooks.size());
    std::ranges::transform(outlooks, kept.begin(),
                           [](const network::Outlook& outlook) { return outlook.line.front(); });
    if (kept.empty() || (is_solved && std::ranges::count(kept, problem.played) == 0)) return {};

    Point other = problem.played.value_or(kPass);
    const bool is_missed = problem.played && !is_solved;
    if (!is_missed) {
        PointSet fight = problem.marked();
        for (const Point answer : answers) fight.insert(answer);
        other = adviser.likeliest_outside(fight.with_neighbours().with_neighbours().with_neighbours() &
                                          problem.position().all_points());
    }
    if (outlooks.front().lead - adviser.after(other, 1).lead < kLeastGain) return {};
    const std::uint64_t visits = is_missed ? kVisitsToConfirmMiss : kVisitsToConfirm;
    const network::Outlook best = adviser.after(kept.front(), visits);
    if (!gets_the_stones(best) || best.lead - adviser.after(other, visits).lead < kLeastGain) return {};
    return kept;
}

class ProblemSetter {
public:
    /// A position without moves is seldom a whole board, so it is only read locally.
    ProblemSetter(const ProblemOptions& options, bool has_moves, FightSolver& solver)
        : options_(options), has_moves_(has_moves), solver_(solver), scene_(options.terms) {}

    /// Is called at every turn, before `look_for`.
    void follow(const Turn& turn) {
        scene_.add({turn.step.move, turn.board.position()});
        near_ = affected_ | points_affected(turn);
        affected_ = points_affected(turn);
    }

    void look_for(Color color, std::optional<Point> played, const Turn& turn, std::span<const Race> races) {
        std::vector<Problem> candidates;
        const auto add = [&](Problem::Kind kind, const Fight& fight) {
            candidates.push_back({scene_, turn.move, kind, fight, played});
        };
        for (const Race& race : races) {
            if (race.taken != Color::none || turn.move > race.move + 1) continue;
            const Point target = turn.board.chain_at(race.points()[opponent(color)]).first_stone();
            if (!turn.board.chain_at(target).in_atari())
                add(Problem::Kind::race, {target, color, Fight::Kind::race, race.points()[color]});
        }
        for (const Chain& chain : turn.board.chain_slots()) {
            const bool is_own = chain.color() == color;
            if (chain.stones() >= kLeastProblemStones && is_short_of_liberties(turn.board, chain) &&
                (is_own || !chain.in_atari()) && near_.meets(turn.board.stones_of(chain)))
                add(is_own ? Problem::Kind::rescue : Problem::Kind::capture, {chain.first_stone(), color});
        }
        if (candidates.size() > 1) sort_by_importance(candidates);
        for (Problem& candidate : candidates) set(std::move(candidate));
    }

    std::vector<Problem> problems;

private:
    /// Races come first, and then the largest chains. The order does not depend on how the board is turned.
    void sort_by_importance(std::vector<Problem>& candidates) const {
        const Size size = scene_.position().size;
        const Symmetry symmetry = standard_orientation(size, scene_.position().stones.values).symmetry;
        std::ranges::sort(candidates, {}, [&](const Problem& problem) {
            return std::tuple(problem.kind != Problem::Kind::race, -problem.chain().count(),
                              problem.marked().turned(symmetry, size).points());
        });
    }

    /// An earlier problem is of the same fight if it has some of these stones; or lately, a neighbour or a liberty.
    std::vector<Problem>::iterator same_fight(const Problem& problem) {
        constexpr std::uint32_t kLately = 10;
        const PointSet stones = problem.marked();
        const PointSet wider = (stones | problem.position().liberties_of(stones)).with_neighbours();
        return std::ranges::find_if(problems, [&](const Problem& earlier) {
            return earlier.marked().meets(earlier.move + kLately >= problem.move ? wider : stones);
        });
    }

    void set(Problem problem) {
        const auto earlier = same_fight(problem);
        if (earlier != problems.end() && earlier->solved() == false) return;
        const LocalReading reading(problem.position(), problem.fight, solver_);
        if (!reading.seems_in_danger()) return;

        // What was no problem is not read again until the chain or its liberties have changed.
        const PointSet liberties = problem.position().liberties_of(problem.marked());
        const std::pair shape(problem.marked() | liberties, problem.color());
        if (std::ranges::count(rejected_, shape) > 0) return;

        const Verdict of_played = problem.played ? reading.verdict_on(*problem.played) : Verdict::fails;
        const bool is_solved = of_played == Verdict::works;
        const bool is_missed = problem.played && of_played == Verdict::fails;
        const bool needs_miss = earlier != problems.end() || options_.only_unsolved;
        if (of_played == Verdict::unknown || of_played == Verdict::ko || (needs_miss && !is_missed)) return;
        // To answer an atari, or to connect, is no problem for a player who has done so.
        if (is_solved && problem.kind == Problem::Kind::rescue &&
            (liberties.count() == 1 || reading.liberties_after(problem.played.value_or(kPass)) > kMostProblemLiberties))
            return;

        std::optional<Tries> tries = sort_first_moves(problem, reading, is_solved);
        if (!tries) return rejected_.push_back(shape);
        if (has_moves_) tries->right = confirm(problem, tries->right, is_solved);
        if (tries->right.empty() || !add_lines(problem, reading, *tries)) return;
        if (earlier != problems.end()) problems.erase(earlier);
        problems.push_back(std::move(problem));
    }

    /// Returns false unless the main line, and that of the game's move, can be read to their ends.
    bool add_lines(Problem& problem, const LocalReading& reading, const Tries& tries) const {
        for (const Point point : tries.right) {
            std::vector<Point> line = reading.line_from(point);
            if (line.empty() && point == problem.played) return false;
            if (!line.empty()) problem.right.push_back(std::move(line));
        }
        if (problem.right.empty() || problem.right.front().front() != tries.right.front()) return false;
        if (problem.solved() == false) {
            problem.wrong.push_back(reading.line_from(problem.played.value_or(kPass)));
            if (problem.wrong.front().empty()) return false;
        }
        if (!options_.wants_all_lines) return true;
        for (const Point point : std::span(tries.wrong).first(std::min(tries.wrong.size(), kMostWrongLines))) {
            std::vector<Point> line = reading.line_from(point);
            if (!line.empty()) problem.wrong.push_back(std::move(line));
        }
        return true;
    }

    const ProblemOptions& options_;
    bool has_moves_;
    FightSolver& solver_;
    network::Scene scene_;
    std::vector<std::pair<PointSet, Color>> rejected_;  ///< stones with their liberties, and the side to move
    PointSet affected_;                                 ///< by the last move
    PointSet near_;                                     ///< by that and the one before
};

}  // namespace

std::vector<Problem> find_problems(const Game& game, const ProblemOptions& options, FightSolver& solver) {
    Replayer replayer(options.replay);
    std::vector<Step> steps;
    replayer.replay(game,
                    {.on_line = [&](const Sequence& line) { steps.assign(line.steps.begin(), line.steps.end()); }});
    RaceTracker tracker;
    ProblemSetter setter(options, steps.size() > 1, solver);
    const auto on_turn = [&](const Turn& turn) {
        tracker.follow(turn);
        tracker.find_new(turn, solver);
        setter.follow(turn);
        if (turn.move + 1 < steps.size()) {
            const Move next = steps[turn.move + 1].move;
            return setter.look_for(next.color, next.point, turn, tracker.races);
        }
        for (const Color color : kColors) {
            const bool may_play =
                options.stated_at_end == Color::none ? color != turn.step.move.color : color == options.stated_at_end;
            if (may_play) setter.look_for(color, std::nullopt, turn, tracker.races);
        }
    };
    replayer.replay(game, {.on_turn = on_turn});
    std::ranges::stable_sort(setter.problems, {}, [](const Problem& problem) {
        return std::tuple(problem.move, problem.color(), problem.kind != Problem::Kind::race, problem.fight.target);
    });
    return std::move(setter.problems);
}

}  // namespace sgftally
