#include "support/in_process.hpp"
#include "support/random_games.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(variations_test)

BOOST_AUTO_TEST_CASE(all_variations_hold_the_rows_of_each_one) {
    constexpr std::string_view kColumns = "-c variation,move,point,black_liberties,white_captures,black_chains,comment";
    RandomGames random(5);
    for (int game = 0; game < 150; ++game) {
        const std::string tree = random.tree(40);
        BOOST_TEST_INFO_SCOPE(tree);
        std::string rest = rows(fmt::format("moves --variation all {}", kColumns), tree) + '|';
        const int lines = to_number(rows("summary -c variations", tree)).value_or(0);
        BOOST_TEST_REQUIRE(lines > 0);
        for (int line = 0; line < lines; ++line) {
            const std::string whole = rows(fmt::format("moves --variation {} {}", line, kColumns), tree) + '|';
            std::string own;
            while (rest.starts_with(fmt::format("{},", line))) {
                own += rest.substr(0, rest.find('|') + 1);
                rest.erase(0, rest.find('|') + 1);
            }
            BOOST_TEST(whole.ends_with(own));
        }
        BOOST_TEST(rest.empty());
    }
}

BOOST_AUTO_TEST_CASE(a_selected_move_is_the_same_row) {
    RandomGames random(6);
    for (int game = 0; game < 40; ++game) {
        const std::string tree = random.tree(30);
        const std::string all = rows("chains -m all", tree);
        const int moves = to_number(rows("summary -c moves", tree)).value_or(0);
        std::string one_by_one;
        for (int move = 0; move <= moves + 1; ++move) {
            const std::string chains = rows(fmt::format("chains -m {}", move), tree);
            one_by_one.append(one_by_one.empty() || chains.empty() ? "" : "|").append(chains);
        }
        BOOST_TEST(one_by_one == all);
    }
}

BOOST_AUTO_TEST_CASE(game_information_belongs_to_its_line) {
    const std::string tree = "(;PB[a];B[aa](;W[bb]RE[B+R])(;W[cc]RE[W+R]PW[b]))";
    BOOST_TEST(rows("moves --variation all -m last -c black_player,white_player,winner", tree) == "a,,B|a,b,W");
}

BOOST_AUTO_TEST_CASE(setup_after_the_last_move_is_in_no_row) {
    BOOST_TEST(rows("summary -c moves,black_stones,black_liberties", "(;B[aa];AB[jj])") == "1,1,2");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
