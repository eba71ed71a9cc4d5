#include "problems/mistake.hpp"

namespace sgftally {
namespace {

constexpr std::uint64_t kVisitsToChoose = 32;
constexpr std::uint64_t kVisitsToCompare = 10;
/// Moves that are no more lines apart are in the same place.
constexpr int kLocalLines = 3;

/// Whether two moves are within so many lines of each other.
bool are_within(int lines, Point one, Point other) {
    return one != kPass && other != kPass && std::abs(one.row - other.row) <= lines &&
           std::abs(one.col - other.col) <= lines;
}

/// By steps along the lines, since a move that is three lines off both ways is seldom meant as an answer.
bool is_answer(Point move, Point to) {
    constexpr int kMostSteps = 4;
    return are_within(kLocalLines, move, to) && std::abs(move.row - to.row) + std::abs(move.col - to.col) <= kMostSteps;
}

/// How many stones of a colour live in the one outlook and die in the other.
int stones_at_stake(const Position& position, Color color, const network::Outlook& living,
                    const network::Outlook& dying) {
    constexpr double kLeastSwing = 0.8;  // of the 2 between a sure life and a sure death
    int stones = 0;
    for_each_part(position.stones[color], [&](const PointSet& chain) {
        const double if_living = living.ownership.share(chain, color);
        const double if_dying = dying.ownership.share(chain, color);
        if (if_living > 0 && if_dying < 0 && if_living - if_dying >= kLeastSwing) stones += chain.count();
    });
    return stones;
}

/// The first moves of a line, as far as they stay in one place. What follows elsewhere explains nothing.
std::vector<Point> local_part(const std::vector<Point>& line) {
    constexpr std::size_t kLongestLine = 3;
    std::vector<Point> part{line.front()};
    while (part.size() < std::min(line.size(), kLongestLine) && are_within(kLocalLines, part.back(), line[part.size()]))
        part.push_back(line[part.size()]);
    return part;
}

}  // namespace

Phase phase_of(std::uint32_t move, Size size) {
    const auto points = static_cast<std::uint32_t>(size.width * size.height);
    if (move <= points / 7) return Phase::opening;
    return move > points * 2 / 5 ? Phase::endgame : Phase::middle;
}

std::optional<Mistake::Kind> Mistake::kind() const {
    constexpr int kLeastStones = 3;
    network::Adviser adviser(scene, move.color);
    const Point best = best_point ? *best_point : adviser.good_moves(kVisitsToChoose, 0).front();
    if (best == move.point) return std::nullopt;
    const network::Outlook better = adviser.after(best, kVisitsToCompare);
    const network::Outlook actual = adviser.after(move.point, kVisitsToCompare);
    if (stones_at_stake(scene.position(), move.color, better, actual) >= kLeastStones) return Kind::lost_stones;
    if (stones_at_stake(scene.position(), opponent(move.color), actual, better) >= kLeastStones)
        return Kind::missed_kill;
    if (are_within(kLocalLines, best, move.point)) return Kind::local;
    const Move last = scene.last_move();
    const auto answers = [&](Point point) {
        return last.color == opponent(move.color) && is_answer(point, last.point);
    };
    if (answers(best) == answers(move.point)) return Kind::direction;
    return answers(best) ? Kind::ignored : Kind::followed;
}

std::optional<Problem> Mistake::problem() const {
    constexpr double kMarginOfCandidates = 2.5;
    constexpr std::size_t kMostCandidates = 6;
    constexpr double kMarginOfAnswers = 1;
    constexpr std::size_t kMostAnswers = 3;
    network::Adviser adviser(scene, move.color);
    std::vector<Point> candidates = adviser.good_moves(kVisitsToChoose, kMarginOfCandidates);
    const Point best = best_point.value_or(candidates.front());
    if (best == kPass || scene.position().at(best) != Color::none || candidates.size() > kMostCandidates)
        return std::nullopt;
    if (std::ranges::count(candidates, best) == 0) candidates.push_back(best);
    std::erase(candidates, move.point);

    std::vector<network::Outlook> outlooks(candidates.size());
    std::ranges::transform(candidates, outlooks.begin(),
                           [&](Point point) { return adviser.after(point, kVisitsToCompare); });
    if (outlooks.empty()) return std::nullopt;
    std::ranges::stable_sort(outlooks, std::greater{}, &network::Outlook::lead);
    const network::Outlook actual = adviser.after(move.point, kVisitsToCompare);
    if (outlooks.front().lead - actual.lead < kLeastMistake) return std::nullopt;

    Problem problem{scene, number - 1, Problem::Kind::better_move, {kPass, move.color}, move.point};
    for (const network::Outlook& outlook : outlooks) {
        if (outlooks.front().lead - outlook.lead > kMarginOfAnswers) break;
        // The review's own choice is the main line, so that the table and the sheet agree.
        problem.right.insert(outlook.line.front() == best ? problem.right.begin() : problem.right.end(),
                             local_part(outlook.line));
    }
    // The reply is what punishes the move, wherever it is.
    problem.wrong.emplace_back(actual.line.begin(), actual.line.begin() + 2);
    if (problem.right.size() > kMostAnswers || problem.right.front().front() != best) return std::nullopt;
    return problem;
}

void drop_repeated_misses(std::vector<Mistake>& mistakes) {
    const auto is_same_miss = [](const Mistake& earlier, const Mistake& later) {
        const Point missed = earlier.best_point.value_or(kPass);
        // The position after a mistake gives its answer away; and while a point stays open, the engine's choice may
        // shift to its neighbour.
        const bool is_next = later.number == earlier.number + 1;
        return are_within(is_next ? kLocalLines : 1, missed, later.best_point.value_or(kPass)) &&
               later.scene.position().at(missed) == Color::none;
    };
    const auto outweighs = [&](const Mistake& one, const Mistake& other) {
        return one.number < other.number ? one.points_lost >= other.points_lost && is_same_miss(one, other)
                                         : one.points_lost > other.points_lost && is_same_miss(other, one);
    };
    const std::vector<Mistake> all = mistakes;
    std::erase_if(mistakes, [&](const Mistake& mistake) {
        return std::ranges::any_of(all, [&](const Mistake& other) { return outweighs(other, mistake); });
    });
}

}  // namespace sgftally
