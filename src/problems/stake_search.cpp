#include "problems/stake_search.hpp"

#include "go/notation.hpp"

namespace sgftally {
namespace {

/// The solver has won the stones above this share of them. An open ko comes to about 0.
constexpr double kShareIfWon = 0.4;
/// What the search takes the stones to be worth either way, in points: about as much as a small corner.
constexpr double kWorthOfStake = 8;

PointSet points_of(std::span<const Point> moves) {
    PointSet points;
    for (const Point move : moves) {
        if (move != kPass) points.insert(move);
    }
    return points;
}

/// The points within two steps, and the liberties of the weak chains there. With more room, the network drifts off to
/// build walls outside.
PointSet field_round(const PointSet& points, const Position& position) {
    constexpr int kMostLibertiesIfWeak = 4;
    const PointSet near = points.with_neighbours().with_neighbours();
    PointSet field = near;
    (position.all_stones() & near).for_each([&](Point stone) {
        const PointSet liberties = position.liberties_of(position.chain_at(stone));
        if (liberties.count() <= kMostLibertiesIfWeak) field |= liberties;
    });
    return field;
}

/// The rectangle round the points, and round all the stones that short jumps lead to from there.
PointSet part_of_board(PointSet points, const Position& position) {
    for (PointSet before; before != points;) {
        before = points;
        points |= points.with_neighbours().with_neighbours().with_neighbours() & position.all_stones();
    }
    PointSet part;
    part.insert(region_around(points, position.size));
    return part;
}

std::vector<Point> followed_by(std::vector<Point> line, std::initializer_list<Point> more) {
    line.insert(line.end(), more);
    return line;
}

}  // namespace

StakeSearch::StakeSearch(const Attempt& attempt, const PointSet& points)
    : attempt_(attempt), adviser_(scene_of(attempt.at_fork()), attempt.solver()), answer_(attempt.answer) {
    const Position& position = attempt.at_fork();
    PointSet centre = points | points_of(answer_);
    if (centre.empty()) centre = position.all_stones();
    region_ = part_of_board(centre, position);
    const PointSet field = field_round(centre, position) | (points_of(attempt.own_line()).with_neighbours() & region_);
    adviser_.confine_to(field);
    if (answer_.empty()) answer_ = {adviser_.likeliest_outside(position.all_points().without(field))};
}

PointSet StakeSearch::stones_at_stake() {
    // The end of the answer is plain, and a pass is mostly punished on the answer's own point. So a glance will do.
    constexpr std::uint64_t kVisits = 3;
    // An answer may end in a ko, so this is a little below `kShareIfWon`.
    constexpr double kShareAfterAnswer = 0.3;
    const Color solver = attempt_.solver();
    const network::Ownership answered = adviser_.after(answer_, kVisits).ownership;
    const network::Ownership passed = adviser_.after(kPass, kVisits).ownership;
    const network::Ownership punished = adviser_.after(std::array{kPass, answer_.front()}, kVisits).ownership;
    PointSet stones;
    for (const Color color : kColors) {
        for_each_part(attempt_.at_fork().stones[color] & region_, [&](const PointSet& chain) {
            const double after_pass = std::min(passed.share(chain, solver), punished.share(chain, solver));
            if (answered.share(chain, solver) >= kShareAfterAnswer && after_pass <= -kShareIfWon) stones |= chain;
        });
    }
    return stones;
}

bool StakeSearch::sees_failure(const PointSet& stones) {
    constexpr std::uint64_t kVisits = 5;
    adviser_.play_for(stones, kWorthOfStake);
    return adviser_.after(attempt_.own_line(), kVisits).ownership.share(stones, attempt_.solver()) < 0 &&
           wins(adviser_.after(answer_, kVisits), stones);
}

Ruling StakeSearch::ruling(const PointSet& stones) {
    constexpr std::uint64_t kVisits = 32;
    constexpr std::uint64_t kVisitsForKeyPoint = 12;
    constexpr std::uint64_t kVisitsAfterPass = 4;
    // The author's point is the likelier refutation, unless the search finds one that is better by so many points.
    constexpr double kTrustInKeyPoint = 1;
    if (!stones.empty()) adviser_.play_for(stones, kWorthOfStake);
    const std::vector<Point> line = attempt_.own_line();
    const network::Outlook outlook = adviser_.after(line, kVisits);
    Point reply = outlook.line[line.size()];
    bool is_right = wins(outlook, stones);

    // A wrong move is often refuted where the right one would have been, and the network may not think of that.
    const Point key_point = answer_.front();
    if (key_point != kPass && attempt_.is_legal_reply(key_point)) {
        const network::Outlook refuted = adviser_.after(followed_by(line, {key_point}), kVisitsForKeyPoint);
        const bool is_refutation = is_right && !wins(refuted, stones);
        if (is_refutation || refuted.lead < outlook.lead + kTrustInKeyPoint) reply = key_point;
        if (is_refutation) is_right = false;
    }

    Ruling ruling{.is_right = is_right, .basis = Ruling::Basis::network};
    if (reply != kPass || !is_right) ruling.reply = reply;
    // It goes on only while the reply needs an answer.
    if (is_right && reply != kPass && !attempt_.is_long_enough())
        ruling.is_finished = wins(adviser_.after(followed_by(line, {reply, kPass}), kVisitsAfterPass), stones);
    return ruling;
}

bool StakeSearch::wins(const network::Outlook& outlook, const PointSet& stones) const {
    return !stones.empty() && outlook.ownership.share(stones, attempt_.solver()) >= kShareIfWon;
}

}  // namespace sgftally
