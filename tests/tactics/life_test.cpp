#include "tactics/life.hpp"
#include "support/in_process.hpp"
#include "support/needs.hpp"
#include "support/shell.hpp"
#include "support/sketch.hpp"

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(life_test)

using Game = SketchedGame;

/// The first stones of the chains that are alive. There must be as many in all sixteen ways.
std::string alive_in(std::string_view picture) {
    const Game game = Game::drawn(picture);
    const auto alive = [&](unsigned way) { return rows("chains -c point -w alive", game.turned(way).sgf()); };
    const auto count = [&](unsigned way) { return std::ranges::count_if(alive(way), is_letter); };
    for (unsigned way = 1; way < Game::kWays; ++way) BOOST_TEST(count(way) == count(0));
    return alive(0);
}

BOOST_AUTO_TEST_CASE(two_eyes_live) {
    BOOST_TEST(alive_in(R"(
        . X . X . .
        X X X X . .
        . . . . . .
        . . . . . .)") == "B4");
}

BOOST_AUTO_TEST_CASE(one_eye_does_not_however_long) {
    BOOST_TEST(alive_in(R"(
        . . . . X . .
        X X X X X . .
        . . . . . . .
        . . . . . . .)") == "");
}

BOOST_AUTO_TEST_CASE(a_false_eye_is_none) {
    BOOST_TEST(alive_in(R"(
        . X . X . .
        X X X O . .
        . . . . . .
        . . . . . .)") == "");
}

BOOST_AUTO_TEST_CASE(chains_that_share_their_eyes_live_together) {
    BOOST_TEST(alive_in(R"(
        . X X . . .
        X . X . . .
        X X . . . .
        . . . . . .
        . . . . . .)") == "B5|A4");
}

BOOST_AUTO_TEST_CASE(an_eye_may_hold_prisoners) {
    BOOST_TEST(alive_in(R"(
        O . X . X . .
        X X X X X . .
        . . . . . . .
        . . . . . . .)") == "C4");
}

BOOST_AUTO_TEST_CASE(an_eye_in_which_the_other_side_could_make_one_is_none) {
    BOOST_TEST(alive_in(R"(
        . . X . X . .
        . . X X X . .
        X X X . . . .
        . . . . . . .
        . . . . . . .)") == "");
}

BOOST_AUTO_TEST_CASE(a_two_headed_dragon_lives_on_false_eyes) {
    BOOST_TEST(alive_in(R"(
        . X X X X
        X O O O X
        X O . O X
        X O O O X
        X X X X .)") == "B5|A4");
    BOOST_TEST(alive_in(R"(
        . X X X X
        X O O O X
        X O . O X
        X O O O O
        X X X X .)") == "");
}

BOOST_AUTO_TEST_CASE(a_seki_is_not_alive_for_one_who_always_passes) {
    BOOST_TEST(alive_in(R"(
        X . O
        X . O)") == "");
}

/// Nobody fills an eye, so that groups come to live.
Sketch played_out(RandomGames& random, Size size) {
    Sketch sketch(size);
    for (int turn = 0; turn < 4 * size.width * size.height; ++turn) {
        const Move move{random.point(size), static_cast<Color>(turn % 2)};
        if (sketch.at(move.point) != Color::none) continue;
        const Sketch::Group space = sketch.group_at(move.point);
        const auto is_own = [&](Point near) { return sketch.at(near) == move.color; };
        if (space.stones.size() <= 2 && std::ranges::all_of(space.enemies, is_own)) continue;
        sketch.play(move);
    }
    return sketch;
}

BOOST_AUTO_TEST_CASE(gnugo_calls_alive_whatever_we_do, *needs_program("gnugo")) {
    RandomGames random(51);
    const Shell shell;
    std::string commands;
    std::vector<std::string> questions;
    for (int round = 0; round < 60; ++round) {
        const int lines = round == 0 ? 19 : 5 + random.below(5);
        Game game{{lines, lines}};
        for (const Sketch::Group& group : played_out(random, game.size).groups()) {
            for (const Point stone : group.stones) game.nodes[0].setup.push_back({stone, group.color});
        }
        shell.write(fmt::format("{}.sgf", round), game.sgf());
        commands += fmt::format("loadsgf {}.sgf\n", round);
        for (const std::string& point : lines_below_header(tally("chains -c point -w alive", game.sgf()).output)) {
            commands += fmt::format("1 unconditional_status {}\n", point);
            questions.push_back(fmt::format("{} in {}", point, game.sgf()));
        }
    }
    BOOST_TEST(questions.size() > 50U);
    shell.write("commands", commands);
    const Shell::Result result = shell.run("gnugo --mode gtp < commands | grep '^.1'");
    const std::vector<std::string_view> answers = split(trim(result.output), '\n');
    BOOST_TEST_REQUIRE(answers.size() == questions.size(), result.errors);
    for (std::size_t i = 0; i < answers.size(); ++i) BOOST_TEST(answers[i] == "=1 alive", questions[i] << answers[i]);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
