#include "score/score.hpp"
#include "support/in_process.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(score_test)

std::mt19937 seeded(unsigned seed) { return std::mt19937(seed); }

Position random_position(std::mt19937& random) {
    const auto lines = [&] { return 1 + static_cast<int>(random() % (random() % 8 == 0 ? kMaxLines : 9)); };
    Position position{{lines(), lines()}};
    const auto empty_share = 2 + (random() % 6);
    for_each_point(position.size, [&](Point point) {
        if (const auto draw = random() % (empty_share + 2); draw < 2) position.stones[kColors[draw]].insert(point);
    });
    return position;
}

/// As the Tromp-Taylor rules put it: the points that have the colour, or reach it through empty points.
PointSet points_that_reach(const Position& position, Color color) {
    PointSet reached = position.stones[color];
    for (PointSet before; before != reached;) reached |= position.liberties_of(before = reached);
    return reached;
}

BOOST_AUTO_TEST_CASE(with_no_dead_stones_an_area_count_is_that_of_tromp_and_taylor) {
    std::mt19937 random = seeded(1);
    for (int round = 0; round < 300; ++round) {
        const Position position = random_position(random);
        const Score score = count_position(position, {.rules = Rules::plain_area, .dead = PointSet{}});
        const int lead =
            points_that_reach(position, Color::black).count() - points_that_reach(position, Color::white).count();
        BOOST_TEST(score.black_lead() == lead, score.map());
    }
}

BOOST_AUTO_TEST_CASE(on_any_board_an_estimate_kills_whole_chains_and_the_groups_have_each_stone_once) {
    std::mt19937 random = seeded(2);
    int settled = 0;
    PerColor<int> with_dead_stones;
    for (int round = 0; round < 60; ++round) {
        const Position position = random_position(random);
        const Score score = count_position(position, {.is_over = round % 2 == 0});
        if (!score.is_settled) continue;
        ++settled;
        BOOST_TEST(score.dead.without(position.all_stones()).empty());
        for (const Color color : kColors) {
            if (!score.dead_of(color).empty()) ++with_dead_stones[color];
            BOOST_TEST(!score.dead_of(color).with_neighbours().meets(position.stones[color].without(score.dead)),
                       score.map());
            BOOST_TEST(!score.territory[color].meets(position.all_stones().without(score.dead)), score.map());
        }
        int stones = 0;
        for (const PointSet& group : score.groups()) stones += group.count();
        BOOST_TEST(stones == position.all_stones().count(), score.map());
    }
    BOOST_TEST(settled >= 10);
    for (const Color color : kColors) BOOST_TEST(with_dead_stones[color] >= 3);
}

BOOST_AUTO_TEST_CASE(stones_that_cannot_be_taken_without_losing_the_eye_live_in_seki) {
    // Black can neither fill G1 nor connect at J1, and White's two stones are no nakade, since Black has J3 as well.
    const std::string game = "(;SZ[9]AB[fg:hg][eh:gh][fi][ih][hf:if]AW[hh:hi][de:di][ee:ie][ef:gf][eg][ei];B[];W[])";
    BOOST_TEST(rows("chains -c point,dead", game, {"-w", "point = 'H2'"}) == "H2,0");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
