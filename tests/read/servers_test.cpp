#include "support/in_process.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(servers_test)

constexpr std::string_view kMoves = "moves -c color,point";

BOOST_AUTO_TEST_CASE(every_format_gives_the_rows_of_the_sgf) {
    const std::string expected = rows("moves -m 0-30 -c color,point,black_liberties,komi,date,winner",
                                      read_file(source_dir() / "samples/game.sgf"));
    for (const char* name : {"opening.gib", "opening.ngf", "opening.ugf"}) {
        const std::string game = read_file(source_dir() / "samples/servers" / name);
        BOOST_TEST(rows("moves -c color,point,black_liberties,komi,date,winner", game) == expected, name);
        BOOST_TEST(rows("summary -c game,moves", game + game) == "1,30|2,30", name);
        BOOST_TEST(rows("summary -g 2 -c game,moves", game + game) == "2,30", name);
        BOOST_TEST(tally("check", game).codes().empty(), name);
    }
}

BOOST_AUTO_TEST_CASE(gib) {
    const std::string head = "\\HS\n\\[GAMEBLACKNAME=a (b) (3D)\\]\n\\[GAMETAG=W1,Z25,G5\\]\n\\HE\n\\GS\n";
    const std::string game = head + "INI 0 1 3 &4\nSTO 0 2 2 2 5\nSKI 0 3\nSTO 0 4 2 0 0\n\\GE\n";
    BOOST_TEST(rows(kMoves, game) == ",|W,C14|B,pass|W,A19");
    BOOST_TEST(rows("chains -m 0 -c points", game) == "D16|Q16|D4");
    BOOST_TEST(rows("summary -c black_player,black_rank,result,komi,handicap", game) == "a (b),3D,W+2.5,0.5,3");
    BOOST_TEST(tally("moves", head + "STO 0 2 1 19 3\nSTO 0 3 x\n").codes() == "bad-point stray-text truncated");
    for (const auto& [number, result] : {std::pair(0, "B+1.5"), {4, "W+R"}, {7, "B+T"}, {8, "W+T"}, {2, "\"\""}}) {
        BOOST_TEST(rows("summary -c result",
                        fmt::format("\\HS\n\\[GAMEINFOMAIN=GRLT:{},ZIPSU:15\\]\n\\HE\n", number)) == result);
    }
    BOOST_TEST(tally("moves", head + "INI 0 1 12 &4\n\\GE\n").codes() == "bad-point");
}

BOOST_AUTO_TEST_CASE(ngf) {
    const auto game = [](std::string_view size, std::string_view count) {
        return fmt::format(
            "Game\n{}\nw 2K*\nb 9DP\nsite\n2\n0\n0\n20170316 [09:51]\n5\nWhite loses on "
            "time\n{}\nPMABWBCCB\nPMACBAAAA\n",
            size, count);
    };
    BOOST_TEST(rows(kMoves, game("13", "2")) == ",|W,A12|B,pass");
    BOOST_TEST(rows("summary -c width,black_player,handicap,komi,winner,black_stones", game("13", "2")) ==
               "13,b,2,0,B,2");
    BOOST_TEST(tally("moves", game("13", "50")).codes() == "truncated");
    BOOST_TEST(tally("moves --input-format ngf", game("99", "2")).codes() == "bad-size");
}

BOOST_AUTO_TEST_CASE(ugf) {
    const std::string data = "[Data]\nCC,B1,0,0\nAB,W1,1,5\nYA,B1,2,0\n[Figure]\nDD,W1,3,0\n";
    BOOST_TEST(rows(kMoves, "[Header]\nSize=9\n" + data) == ",|W,A8|B,pass");
    BOOST_TEST(rows(kMoves, "[Header]\nSize=9\nCoordinateType=IGS\n" + data) == ",|W,A2|B,pass");
    BOOST_TEST(rows("summary -c black_player,black_stones", "[Header]\nPlayerB=\x8D\xB2\x93\xA1,1d\n" + data) ==
               "佐藤,1");
    BOOST_TEST(tally("moves", "[Header]\nCrypt=1,CIPHER\n" + data).codes() == "unreadable");
}

BOOST_AUTO_TEST_CASE(a_format_that_is_forced_on_other_text) {
    for (const char* format : {"sgf", "gib", "ngf", "ugf"}) {
        BOOST_TEST(tally(fmt::format("moves --input-format {}", format), "hello\n").codes() == "unknown-format",
                   format);
    }
    BOOST_TEST(tally("moves --input-format judge", "(;B[aa])").codes() == "judge-syntax");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
