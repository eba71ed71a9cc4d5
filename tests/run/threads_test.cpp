#include "support/in_process.hpp"
#include "support/random_games.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(threads_test)

BOOST_AUTO_TEST_CASE(every_command_says_the_same_on_any_number_of_threads) {
    RandomGames random(14);
    std::string games;
    for (int game = 0; games.size() < 330'000; ++game)
        games += game % 50 == 0 ? "(;SZ[99])(;PB[\xD5\xC5\xCE\xB0];B[aa])\n" : random.tree(60);
    for (const char* command : {"moves", "moves -c all --variation all -f jsonl", "summary -c all -f table", "chains",
                                "check --notes", "convert --to sgf"}) {
        const Outcome one = tally(fmt::format("{} -j 1", command), games);
        const Outcome five = tally(fmt::format("{} -j 5", command), games);
        BOOST_TEST(one.counts.games > 500U);
        BOOST_TEST((five.output == one.output), command);
        BOOST_TEST((five.messages == one.messages), command);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
