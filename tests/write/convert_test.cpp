#include "go/notation.hpp"
#include "support/in_process.hpp"
#include "support/random_games.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(convert_test)

std::string converted(std::string_view game, std::string_view options = "") {
    return tally(fmt::format("convert --to sgf{}", options), game).output;
}

void check_round_trip(std::string_view game) {
    constexpr std::string_view kFacts =
        "moves --variation all -c game,variation,parent_variation,move,color,point,black_liberties,white_liberties,"
        "black_captures,black_player,white_rank,event,date,komi,winner,handicap";
    const std::string once = converted(game);
    BOOST_TEST(rows(kFacts, once) == rows(kFacts, game));
    BOOST_TEST(rows("moves -m 1- --variation all -c comment", once) ==
               rows("moves -m 1- --variation all -c comment", game));
    BOOST_TEST(converted(once) == once);
    const std::string annotated = converted(game, " --annotate");
    BOOST_TEST(converted(annotated, " --annotate") == annotated);
}

BOOST_AUTO_TEST_CASE(converting_keeps_a_tree_and_twice_is_once) {
    RandomGames random(8);
    for (int game = 0; game < 200; ++game) {
        const std::string tree = random.tree(1 + random.below(40));
        BOOST_TEST_INFO_SCOPE(tree);
        check_round_trip(tree);
    }
}

BOOST_AUTO_TEST_CASE(converting_keeps_every_damaged_example) {
    for (const auto& file : std::filesystem::directory_iterator(source_dir() / "tests/cases/input")) {
        BOOST_TEST_INFO_SCOPE(file.path().filename());
        const std::string game = read_file(file.path());
        // The members of an archive are each a game 1, and are numbered on in one file.
        if (tally("check", game).counts.errors == 0 && !contains(rows("summary -c file", game), "/"))
            check_round_trip(game);
    }
}

BOOST_AUTO_TEST_CASE(converting_makes_no_diagram_and_no_game_of_what_was_none) {
    check_round_trip("(;B[aa](;W[bb]);W[cc]RN[1]PT[B];B[dd])");
    check_round_trip("(;KM[x]KO[y]KM[6.5];B[aa]C[FF\\[4]C[b])");
    check_round_trip("(;C[see (;GM\\[1];B[aa])");
}

BOOST_AUTO_TEST_CASE(a_position_keeps_its_chains_in_both_formats) {
    RandomGames random(9);
    for (int round = 0; round < 40; ++round) {
        const Size size{1 + random.below(kMaxLines), 1 + random.below(kMaxLines)};
        const std::string game = as_sgf(size, random.moves(size, 80));
        const int move = random.below(81);
        const std::string expected = rows(fmt::format("chains -c color,points -m {}", move), game);
        const std::string judge = tally(fmt::format("convert --to judge -m {}", move), game).output;
        BOOST_TEST(rows("chains -c color,points --size " + sgf_size(size), judge) == expected);
        BOOST_TEST(rows("chains -c color,points", converted(game, fmt::format(" -m {}", move))) == expected);
    }
}

BOOST_AUTO_TEST_CASE(what_is_repaired) {
    const auto body = [](std::string_view game) {
        std::string text = converted(game).erase(0, std::string_view("(;GM[1]FF[4]CA[UTF-8]SZ[19]").size());
        std::erase(text, '\n');
        return text;
    };
    BOOST_TEST(body("(;KM[375]HA[x]PL[3]PB[]PB[a]PB[b])") == "KM[7.5]PB[a]RU[Chinese])");
    BOOST_TEST(body("(TE[Cup]RD[2018-04-24]KO[6.50];B[aa]TE[1]KO[])") ==
               "EV[Cup]DT[2018-04-24]KM[6.50];B[aa]TE[1]KO[])");
    BOOST_TEST(body("(;RD[2018-04-24]KO[6.5]B[aa])") == "DT[2018-04-24]KM[6.5];B[aa])");
    BOOST_TEST(body("(;KM[7.=];KO[x])") == ";)");
    BOOST_TEST(body("(;HA[x];HA[3];W[aa])") == ";;W[aa])");
    BOOST_TEST(body("(;XX[a][b]TR[aa]TR[bb]C[a [b]: c])") == "XX[a][b]TR[aa][bb]C[a [b\\]: c])");
    BOOST_TEST(body("(;;AB[aa:ba]AE[aa]W[tt]C[x];B[zz])") == ";AB[ba]AE[aa];W[]C[x];B[])");
    BOOST_TEST(converted("(;SZ[2];B[aa](;RN[1]PT[B]AB[bb]))") ==
               "(;GM[1]FF[4]CA[UTF-8]SZ[2]\n;B[aa]\n(;)\n(;RN[1]PT[B]AB[bb]AE[aa:ba][ab]))\n");
}

BOOST_AUTO_TEST_CASE(a_position_keeps_its_players_and_whose_turn_it_is) {
    BOOST_TEST(converted("(;PB[a]HA[2]RE[B+R];B[aa];W[bb])", " -m 1 --annotate") ==
               "(;GM[1]FF[4]CA[UTF-8]SZ[19]PB[a]AB[aa]PL[W]C[Liberties: B 2, W 0])\n");
}

BOOST_AUTO_TEST_CASE(annotation_follows_the_comment) {
    BOOST_TEST(rows("moves -m 1 -f tsv -c comment", converted("(;B[aa]C[Hm.\nLiberties: B 9, W 9])", " --annotate")) ==
               "Hm.\\nLiberties: B 2, W 0");
    BOOST_TEST(rows("moves -f tsv -c comment", converted("0 5 8 9 9 10\n5 0 9 9 9 8\n", " --annotate")) ==
               "Liberties: B 8, W 7");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
