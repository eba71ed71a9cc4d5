#include "draw/board.hpp"
#include "draw/chart.hpp"
#include "support/in_process.hpp"
#include "support/random_games.hpp"
#include "text/ascii.hpp"

#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(pictures_test)

BOOST_AUTO_TEST_CASE(star_points_are_the_usual_ones) {
    BOOST_TEST(star_points({19, 19}).count() == 9);
    BOOST_TEST((star_points({13, 13}).points() == std::vector<Point>{{3, 3}, {3, 9}, {6, 6}, {9, 3}, {9, 9}}));
    BOOST_TEST((star_points({9, 9}).points() == std::vector<Point>{{2, 2}, {2, 6}, {4, 4}, {6, 2}, {6, 6}}));
    BOOST_TEST(star_points({4, 4}).count() == 0);
}

BOOST_AUTO_TEST_CASE(ticks_are_round) {
    BOOST_TEST(tick_step(10, 12) == 1U);
    BOOST_TEST(tick_step(296, 12) == 50U);
    BOOST_TEST(tick_step(1000, 12) == 100U);
    BOOST_TEST(tick_step(3, 0) == 5U);
}

BOOST_AUTO_TEST_CASE(the_marks_on_a_board_add_up_to_the_totals) {
    RandomGames random(11);
    for (int lines = 1; lines <= kMaxLines; lines += 3) {
        const Size size{lines, 1 + random.below(kMaxLines)};
        const std::string game = as_sgf(size, random.moves(size, 90));
        const std::string picture = tally("show --ascii --coords judge --explain", game).output;
        const std::size_t top = picture.find("\n\n") + 2;
        const std::string board = picture.substr(top, picture.find("\n\n", top) - top);
        const auto count = [&](char mark) { return std::ranges::count(board, mark); };
        BOOST_TEST(fmt::format("{},{},{},{}", count('b') + count('*'), count('w') + count('*'), count('X') + count('#'),
                               count('O') + count('@')) ==
                   rows("summary -c black_liberties,white_liberties,black_stones,white_stones", game));
        BOOST_TEST(picture.ends_with(fmt::format(" = {}\n", count('w') + count('*'))));
    }
}

BOOST_AUTO_TEST_CASE(an_svg_explains_too) {
    BOOST_TEST(
        contains(tally("show -f svg --explain --size 5", "0 1 1 0\n\n").output, "Black's total: 6 - 2 = 4</text>"));
}

BOOST_AUTO_TEST_CASE(a_chart_labels_ten_moves_and_a_thousand) {
    RandomGames random(12);
    const auto chart = [&](int moves) { return tally("chart -f svg", as_sgf({}, random.moves({}, moves))).output; };
    BOOST_TEST(contains(chart(10), ">9</text>"));
    const std::string long_game = chart(1000);
    BOOST_TEST(contains(long_game, ">1,000</text>"));
    BOOST_TEST(!contains(long_game, ">950</text>"));
    BOOST_TEST(contains(long_game, "stroke-dasharray"));
}

BOOST_AUTO_TEST_CASE(a_report_of_a_long_game_stays_small) {
    RandomGames random(13);
    const std::size_t size = tally("report -o report.html", as_sgf({}, random.moves({}, 1000))).output.size();
    BOOST_TEST((size > 50'000U && size < 200'000U), size);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
