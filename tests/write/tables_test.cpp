#include "support/in_process.hpp"
#include "support/needs.hpp"
#include "support/random_games.hpp"
#include "support/shell.hpp"
#include "table/game_columns.hpp"
#include "text/ascii.hpp"
#include "write/aligner.hpp"
#include "write/table_encoder.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(tables_test)

BOOST_AUTO_TEST_CASE(text_stays_text_in_every_format) {
    const std::string game = "(;C[=a,\"b\"\n\\\\\x01棋])";
    BOOST_TEST(tally("moves -c comment", game).output == "comment\n\"'=a,\"\"b\"\"\n\\\x01棋\"\n");
    BOOST_TEST(tally("moves -c comment -f tsv", game).output == "comment\n'=a,\"b\"\\n\\\\\x01棋\n");
    BOOST_TEST(tally("moves -c comment -f jsonl", game).output == R"({"comment":"=a,\"b\"\n\\\u0001棋"})"
                                                                  "\n");
    BOOST_TEST(tally("moves -c comment -f table", game).output == "comment\n=a,\"b\" \\␁棋\n");
}

BOOST_AUTO_TEST_CASE(a_row_of_one_empty_cell_is_no_empty_line) {
    BOOST_TEST(rows("moves -c point", "(;B[aa])") == "\"\"|A19");
}

BOOST_AUTO_TEST_CASE(the_aligned_table_counts_cells_not_bytes) {
    BOOST_TEST(tally("summary -f table -c black_player,moves,result", "(;PB[围棋]RE[B+R];B[aa])(;PB[José])").output ==
               "black_player  moves  result\n"
               "围棋              1  B+R\n"
               "José              0\n");
}

BOOST_AUTO_TEST_CASE(the_aligner_does_not_hold_a_long_table) {
    Aligner aligner(columns_named("moves", kSummaryTable, "columns"));
    std::size_t ready = 0;
    for (int row = 0; row < 25'000; ++row) ready += aligner.add("1\n").size();
    BOOST_TEST(ready == 40'000U);
    BOOST_TEST(aligner.finish().size() == 10'000U);
}

BOOST_AUTO_TEST_CASE(ready_made_cells_equal_the_general_ones) {
    RandomGames random(10);
    for (const Size size : {Size{19, 19}, Size{52, 52}, Size{3, 40}}) {
        const std::string game = as_sgf(size, random.moves(size, 3000));
        std::string general = tally("moves -f tsv", game).output;
        std::ranges::replace(general, '\t', ',');
        BOOST_TEST((tally("moves", game).output == general));
    }
}

BOOST_AUTO_TEST_CASE(duckdb_gives_every_column_its_type,
                     *boost::unit_test::label("fetched") * needs_program("duckdb")) {
    const Shell shell;
    shell.write("a.sgf",
                "(;PB[a]PW[b]BR[1d]WR[2k]EV[Cup]RE[B+2.5]RU[Japanese]DT[2020-01-02]KM[6.5]C[hi]SBKV[50.5]SBKS[0.5]"
                ";B[aa]SBKV[40.25]SBKS[1.25]TYBEST[bb];W[ba];B[];W[ab](;B[cc])(;B[dd]))");
    for (const auto& [command, table] : {std::pair("moves --variation all", find_command("moves")->table),
                                         {"summary", &kSummaryTable},
                                         {"chains --variation all -m all", find_command("chains")->table}}) {
        std::string expected;
        for (const Column* column : table->columns) {
            const std::array<std::string_view, 4> types{"BIGINT", "DOUBLE", "DATE", "VARCHAR"};
            if (column->is_in_all)
                expected += fmt::format("{},{}\n", column->name, types[static_cast<std::size_t>(column->type)]);
        }
        for (const char* format : {"csv", "tsv", "jsonl"}) {
            const Shell::Result result =
                shell.run(fmt::format("sgftally {0} -c all a.sgf -o a.{1} && duckdb -csv -noheader -c \"select "
                                      "column_name, column_type from (describe from 'a.{1}')\"",
                                      command, format));
            BOOST_TEST(result.output == expected);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
