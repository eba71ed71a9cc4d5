#include "score/dead_stones.hpp"

#include "network/ownership.hpp"
#include "score/areas.hpp"

#include <cmath>

namespace sgftally {
namespace {

using network::Ownership;

/// The dead stones must not depend on the komi, so the network is always told of a usual one.
constexpr double kUsualKomi = 6.5;

// How many points may speak against a count, on up to 19x19; a larger board may have as many more as it is larger.
// Of finished games from the servers, 99% have fewer.
constexpr int kMostLeaks = 4;
constexpr int kMostWeakPoints = 2;
constexpr int kMostDoubtfulStones = 1;
constexpr double kMostSwing = 5;
/// Players who have passed get their count, unless more neutral points than this are far from all living stones.
constexpr int kMostFarPointsAfterPasses = 6;
/// With so many of those in the first look, a second is not worth its time.
constexpr int kHopelessFarPoints = 20;

/// A point or a chain whose share is below this is not clearly anybody's.
constexpr double kClearShare = 0.3;
/// A neutral point with this share would become territory if play went on.
constexpr double kLeakShare = 0.5;

int count_points(const PointSet& points, const auto& is_counted) {
    return static_cast<int>(std::ranges::count_if(points.points(), is_counted));
}

/// The chains whose owner's share is below `share`.
PointSet stones_below(const Position& position, const Ownership& ownership, double share) {
    PointSet stones;
    for (const Color color : kColors) {
        for_each_part(position.stones[color], [&](const PointSet& chain) {
            if (ownership.share(chain, color) < share) stones |= chain;
        });
    }
    return stones;
}

/// The neutral points that touch no living stone. They show a border that is wide open.
int far_neutral_points(const Areas& areas) {
    return areas.neutral.without(areas.living.all_stones().with_neighbours()).count();
}

/// The enclosed points in which the other side may yet live.
int weak_points(const Areas& areas, const Ownership& ownership) {
    int weak = 0;
    for (const Color color : kColors)
        weak += count_points(areas.enclosed[color],
                             [&](Point point) { return ownership.share(point, color) < kClearShare; });
    return weak;
}

/// The neutral points that are really one side's, behind a gap in its border.
int leaks(const Areas& areas, const Ownership& ownership) {
    const PerColor<PointSet>& living = areas.living.stones;
    const PointSet between = living[Color::black].with_neighbours() & living[Color::white].with_neighbours();
    return count_points(areas.neutral.without(between),
                        [&](Point point) { return std::abs(ownership.share(point, Color::black)) > kLeakShare; });
}

}  // namespace

std::optional<PointSet> estimate_dead_stones(const Position& position, const Terms& terms) {
    const int scale = std::max(position.size.width * position.size.height / (19 * 19), 1);
    const Terms usual{terms.rules, kUsualKomi};
    const Ownership black_first = network::estimate_ownership(position, Color::black, usual);
    if (far_neutral_points(Areas(position, stones_below(position, black_first, 0))) > scale * kHopelessFarPoints)
        return std::nullopt;
    const Ownership white_first = network::estimate_ownership(position, Color::white, usual);

    Ownership ownership = black_first;
    double swing = 0;  // what it is worth to move first
    for (std::size_t point = 0; point < ownership.of_points.size(); ++point) {
        swing += black_first.of_points[point] - white_first.of_points[point];
        ownership.of_points[point] = (black_first.of_points[point] + white_first.of_points[point]) / 2;
    }
    const PointSet dead = stones_below(position, ownership, 0);
    const Areas areas(position, dead);
    const int weak = weak_points(areas, ownership);
    if (terms.is_over && far_neutral_points(areas) <= scale * kMostFarPointsAfterPasses &&
        3 * weak < position.all_points().count())
        return dead;

    const PointSet doubtful =
        stones_below(position, ownership, kClearShare).without(stones_below(position, ownership, -kClearShare));
    const bool are_fates_clear =
        doubtful.count() <= scale * kMostDoubtfulStones && swing <= scale * kMostSwing && !dead.meets(areas.neutral);
    const bool are_borders_closed = far_neutral_points(areas) == 0 && leaks(areas, ownership) <= scale * kMostLeaks &&
                                    weak <= scale * kMostWeakPoints;
    const bool do_both_live = std::ranges::none_of(areas.living.stones.values, &PointSet::empty);
    return are_fates_clear && are_borders_closed && do_both_live ? std::optional(dead) : std::nullopt;
}

}  // namespace sgftally
