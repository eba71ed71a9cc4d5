#include "support/in_process.hpp"
#include "support/random_games.hpp"
#include "support/shell.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(threads_test)

BOOST_AUTO_TEST_CASE(every_command_says_the_same_on_any_number_of_threads) {
    RandomGames random(14);
    std::string games;
    for (int game = 0; games.size() < 330'000; ++game)
        games += game % 50 == 0 ? "(;SZ[99])(;PB[\xD5\xC5\xCE\xB0];B[aa])\n" : random.tree(60);
    const Shell shell;
    shell.write("games", games);
    shell.write("pattern", "X O\n. X\n");
    BOOST_TEST(tally("check", games).counts.games > 500U);
    for (const char* command :
         {"moves", "moves -c all --variation all -f jsonl", "summary -c all -f table", "chains", "check --notes",
          "convert --to sgf", "ataris", "find --pattern pattern", "continuations --pattern pattern -f csv",
          "summary --unique-by signature:2 --where 'moves > 3'"}) {
        const Shell::Result one = shell.run(fmt::format("sgftally {} -j 1 games", command));
        const Shell::Result five = shell.run(fmt::format("sgftally {} -j 5 games", command));
        BOOST_TEST(std::ranges::count(one.output, '\n') > 1, command << ": " << one.errors);
        BOOST_TEST(one.status == 1, command);
        BOOST_TEST(five.status == one.status, command);
        BOOST_TEST((five.output == one.output), command);
        BOOST_TEST((five.errors == one.errors), command);
    }
}

BOOST_AUTO_TEST_CASE(a_limit_gives_the_first_rows_of_the_order_and_loses_no_warning) {
    RandomGames random(21);
    std::string games;
    while (games.size() < 200'000) games += random.tree(60);
    games += "(;B[aa]KT[a][b][damaged])\n";  // its rows are never among the first
    const Shell shell;
    shell.write("games", games);
    for (const char* options :
         {"--order-by 'captured desc'", "--order-by 'captured desc, black_liberties'", "--order-by 'row'",
          "--order-by 'captured desc' --unique-by signature:2", "--order-by 'captured desc' -c +black_lead"}) {
        const Shell::Result all = shell.run(fmt::format("sgftally moves {} games > all; head -n 8 all", options));
        const Shell::Result first = shell.run(fmt::format("sgftally moves {} --limit 7 -j 3 games", options));
        BOOST_TEST(std::ranges::count(first.output, '\n') == 8, options);
        BOOST_TEST(first.output == all.output, options);
        BOOST_TEST((first.errors == all.errors), options);
        BOOST_TEST(contains(first.errors, "[bad-evaluation]") == contains(options, "black_lead"), options);
    }
}

BOOST_AUTO_TEST_CASE(the_library_in_memory_says_what_the_program_says) {
    RandomGames random(18);
    std::string games;
    while (games.size() < 330'000) games += random.tree(60);
    const Shell shell;
    shell.write("games", games);
    for (const char* command : {"moves", "summary -c all -f table", "convert --to sgf"}) {
        const Outcome library = tally(command, games);
        const Shell::Result program = shell.run(fmt::format("sgftally {} -j 3 < games", command));
        BOOST_TEST((program.output == library.output), command);
        BOOST_TEST((program.errors == library.messages), command);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
