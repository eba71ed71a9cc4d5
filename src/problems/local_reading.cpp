#include "problems/local_reading.hpp"

#include "go/notation.hpp"
#include "go/orientation.hpp"
#include "tactics/ladder.hpp"

namespace sgftally {
namespace {

/// It finds the plain captures.
constexpr Effort kGlance{.least_level = 0, .most_level = 1, .positions = 150, .positions_above_least = 150};
/// For the readings that a problem rests on. What needs more is too hard to set.
constexpr Effort kProof{.least_level = 2, .most_level = 2, .positions = 3'000};
constexpr Effort kRaceProof{.least_level = 1, .most_level = 1, .positions = 3'000};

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

int liberties_in(const Position& position, Point stone) {
    return position.at(stone) == Color::none ? 0 : position.liberties_of(position.chain_at(stone)).count();
}

/// The verdict for the other side.
Verdict reversed(Verdict verdict) {
    constexpr std::array kReversed{Verdict::fails, Verdict::ko, Verdict::works, Verdict::unknown};
    return kReversed[static_cast<std::size_t>(verdict)];
}

/// Whether the deepest reading that we have, that of `chains` and `races`, has nothing against the target's being safe
/// or lost.
bool holds_up(const Position& position, const Fight& fight, bool is_safe, FightSolver& solver) {
    if (is_over(position, fight)) return true;
    const Verdict verdict = fight.kind == Fight::Kind::race
                                ? solver.read(position, fight, FightSolver::kForRace).verdict
                                : solver.read_chain(position, fight.target, fight.first).verdict;
    const bool mover_wins = is_safe == (fight.first == position.at(fight.target));
    return verdict == Verdict::unknown || verdict == (mover_wins ? Verdict::works : Verdict::fails);
}

bool is_in_ladder(const Position& position, Point stone) {
    Board board(position);
    return board.chain_at(stone).in_atari() && LadderReader().read(board, board.chain_at(stone)) == Ladder::caught;
}

/// A line of play, as far as it has been read.
struct Continuation {
    Position position;
    Fight fight;  ///< with the side that is to move now
    std::vector<Point> moves{};

    /// Returns false if the move is illegal.
    bool play(Point point) {
        const std::optional<Position> next = after(position, fight, point);
        if (!next) return false;
        moves.push_back(point);
        position = *next;
        fight = for_other_side(fight);
        return true;
    }

    [[nodiscard]] bool is_owners_turn() const { return fight.first == position.at(fight.target); }

    /// Whether a pupil can see the rest. `best` is the move that would come next.
    [[nodiscard]] bool is_plain(bool is_safe, Point best) const {
        constexpr std::size_t kLongestDefence = 5;
        constexpr std::size_t kMovesOfLadder = 5;
        const int liberties = liberties_in(position, fight.target);
        if (is_safe)
            return best == kPass ||
                   (!is_owners_turn() && (moves.size() >= kLongestDefence || liberties > kMostProblemLiberties));
        if (best == kPass && liberties == 1) return true;
        return fight.kind == Fight::Kind::capture && is_owners_turn() && moves.size() >= kMovesOfLadder &&
               is_in_ladder(position, fight.target);
    }
};

}  // namespace

bool is_short_of_liberties(const Board& board, const Chain& chain) {
    return chain.has_liberty() && board.count_liberties(chain, kMostProblemLiberties + 1) <= kMostProblemLiberties;
}

bool LocalReading::seems_in_danger() const {
    const Fight attack = fight_.first == position_.at(fight_.target) ? for_other_side(fight_) : fight_;
    return fight_.kind == Fight::Kind::race || solver_.read(position_, attack, kGlance).verdict == Verdict::works;
}

std::vector<Point> LocalReading::first_moves() const {
    const Answer own = solver_.read(position_, fight_, effort_for(fight_));
    if (own.verdict != Verdict::works || own.point == kPass) return {};
    if (solver_.read(position_, for_other_side(fight_), effort_for(fight_)).verdict != Verdict::works) return {};

    // The search tries only one of several liberties that come to the same, and a pupil may choose another.
    PointSet stones = position_.chain_at(fight_.target);
    if (fight_.rival != kPass) stones |= position_.chain_at(fight_.rival);
    std::vector<Point> liberties = position_.liberties_of(stones).points();
    const Symmetry symmetry = standard_orientation(position_.size, position_.stones.values).symmetry;
    std::ranges::sort(liberties, {}, [&](Point point) { return symmetry.apply(point, position_.size); });
    std::vector<Point> tries = own.tries;
    std::ranges::copy_if(liberties, std::back_inserter(tries),
                         [&](Point point) { return std::ranges::count(own.tries, point) == 0; });
    std::erase_if(tries, [&](Point point) { return point == kPass || !after(position_, fight_, point); });
    return tries;
}

Verdict LocalReading::verdict_on(Point first) const {
    const std::optional<Position> next = after(position_, fight_, first);
    if (!next) return Verdict::fails;
    if (is_over(*next, fight_)) return Verdict::works;
    return reversed(solver_.read(*next, for_other_side(fight_), effort_for(fight_)).verdict);
}

Point LocalReading::reply_to(Point first) const {
    const std::optional<Position> next = after(position_, fight_, first);
    if (!next || is_over(*next, fight_)) return kPass;
    return solver_.read(*next, for_other_side(fight_), effort_for(fight_)).point;
}

int LocalReading::liberties_after(Point first) const {
    return liberties_in(after(position_, fight_, first).value_or(position_), fight_.target);
}

std::vector<Point> LocalReading::line_from(Point first) const {
    constexpr std::size_t kLongestLine = 31;
    Continuation line{position_, fight_};
    std::optional<bool> was_safe;
    for (Point point = first; line.moves.size() < kLongestLine;) {
        if (!line.play(point) || is_over(line.position, line.fight)) return line.moves;
        const Answer answer = solver_.read(line.position, line.fight, effort_for(fight_));
        const bool is_safe = (answer.verdict == Verdict::fails) != line.is_owners_turn();
        if (answer.verdict == Verdict::unknown || was_safe.value_or(is_safe) != is_safe) return {};
        const bool is_end = line.is_plain(is_safe, answer.point);
        if ((is_end || !was_safe) && !holds_up(line.position, line.fight, is_safe, solver_)) return {};
        if (is_end) {
            // An attack that needs no answer is not worth showing.
            if (is_safe && line.is_owners_turn() && line.moves.size() > 1) line.moves.pop_back();
            return line.moves;
        }
        was_safe = is_safe;
        point = answer.point;
    }
    return {};
}

Region view_of(const Problem& problem, FightSolver& solver) {
    const Position& position = problem.position();
    if (problem.kind == Problem::Kind::better_move) return {{}, position.size.last_point()};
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
        const LocalReading reading(cropped, problem.fight, solver);
        if (region.size() == position.size || (reading.verdict_on(problem.right.front().front()) == Verdict::works &&
                                               reading.verdict_on(kPass) != Verdict::works))
            return region;
    }
}

}  // namespace sgftally
