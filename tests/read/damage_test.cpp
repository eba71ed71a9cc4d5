#include "support/in_process.hpp"
#include "support/random_games.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(damage_test)

BOOST_AUTO_TEST_CASE(a_game_cut_anywhere_after_its_first_move_gives_a_prefix_of_its_rows) {
    for (const char* sample : {"small.sgf", "problem.sgf", "handicap.sgf", "servers/opening.gib", "servers/opening.ngf",
                               "servers/opening.ugf"}) {
        const std::string game(trim(read_file(source_dir() / "samples" / sample)));
        const std::string whole = tally("moves -f judge", game).output;
        std::size_t shown = 0;
        for (std::size_t size = 1; size < game.size(); ++size) {
            const Outcome cut = tally("moves -f judge", game.substr(0, size));
            if (shown == 0 && std::ranges::count(cut.output, '\n') < 2) continue;
            BOOST_TEST_REQUIRE((whole.starts_with(cut.output) && cut.output.size() >= shown),
                               sample << " cut at " << size);
            if (game.starts_with('('))
                BOOST_TEST_REQUIRE(contains(cut.codes(), "truncated"), sample << " cut at " << size);
            shown = cut.output.size();
        }
        BOOST_TEST(2 * shown > whole.size());
    }
}

BOOST_AUTO_TEST_CASE(a_collection_gives_the_rows_of_its_games_wherever_batches_end) {
    RandomGames random(4);
    std::string collection;
    std::string expected;
    std::string expected_codes;
    for (int game = 0; collection.size() < 500'000; ++game) {
        std::string text = as_sgf({9, 9}, random.moves({9, 9}, 1 + random.below(40), true));
        if (game % 3 == 0)
            text.insert(text.find("SZ"),
                        "C[" + std::string(static_cast<std::size_t>(random.below(9000)), 'x') + " (a [1k]: hi)]");
        if (game % 7 == 0) text.resize(text.size() - 2);
        if (game % 7 == 1) text += "From: a list (of games)\n";
        const Outcome alone = tally("moves -f judge", text);
        collection += text;
        expected += alone.output;
        if (!alone.codes().empty()) expected_codes.append(expected_codes.empty() ? "" : " ").append(alone.codes());
    }
    const Outcome together = tally("moves -f judge", collection);
    BOOST_TEST((together.output == expected));
    BOOST_TEST(together.codes() == expected_codes);
}

BOOST_AUTO_TEST_CASE(a_second_byte_may_have_been_escaped_by_a_program_that_knew_no_better) {
    constexpr std::string_view kNames = "summary -c black_player,white_player,moves";
    // 能 is 0x94 and a backslash.
    BOOST_TEST(rows(kNames, "(;CA[Shift_JIS]PB[\x94\\]PW[b];B[aa])") == "能,b,1");
    BOOST_TEST(rows(kNames, "(;CA[Shift_JIS]PB[\x94\\\\]PW[b];B[aa])") == "能,b,1");
    BOOST_TEST(rows(kNames, "(;CA[Shift_JIS]PW[b]PB[\x94\\\\];B[aa])") == "能,b,1");
    BOOST_TEST(rows("summary -g 2 -c black_player", "(;CA[Shift_JIS]PB[\x94\\])(;PB[second])") == "second");
}

BOOST_AUTO_TEST_CASE(each_harmless_habit_has_its_note) {
    const std::initializer_list<std::pair<std::string_view, std::string_view>> habits{
        {"(;B[aa])\n", ""},
        {"\xEF\xBB\xBF(;B[aa])\n", "byte-order-mark"},
        {"(;PB[Ren\xE9];B[aa])\n", "encoding"},
        {"(;B[aa])\r\n", "line-ends"},
        {"(;B[aa])", "line-ends"},
        {"(;B[aa])\n\x1A", "padding"},
        {"Hello\n(;B[aa])\n", "outside-text"},
        {"(SZ[9];B[aa])\n", "no-semicolon"},
        {"(;B[aa](;W[bb](;B[cc])))\n", "nested-moves"},
        {"(;SZ[9];;B[aa])\n", "empty-node"},
        {"(;B[aa](;RN[1]PT[B];W[bb]);W[cc])\n", "unknown-property interrupted-line"},
        {"(;B[aa]\\r\\nC[x])\n", "line-ends"},
        {"(;B[aa]W[bb])\n", "two-moves"},
        {"(;XYZ[1];B[aa])\n", "unknown-property"},
        {"(;SiZe[9];B[aa])\n", "name-spelling"},
        {"(;AB[aa]AB[bb])\n", "repeated-property"},
        {"(;PB[];B[aa])\n", "empty-value"},
        {"(;AB[cc:aa])\n", "value-spelling"},
        {"(;SZ[9x9])\n", "value-spelling"},
        {"(;KM[some])\n", "odd-value"},
        {"0,5\n5,0\n", "judge-layout"},
        {"0 5\n\n5 0\n", "judge-layout"},
        {"0 5 0 5\n5 0\n", "repeated-stone"}};
    for (const auto& [text, note] : habits) {
        BOOST_TEST(tally("check --notes", text).codes() == note, text);
        BOOST_TEST(tally("check", text).codes().empty(), text);
    }
}

BOOST_AUTO_TEST_CASE(the_usual_handicap_stones) {
    const auto stones = [](std::string_view root) {
        return rows("chains -m 0 -c points", fmt::format("(;{};W[ba])", root));
    };
    BOOST_TEST(stones("HA[2]") == "Q16|D4");
    BOOST_TEST(stones("HA[3]") == "Q16|D4|Q4");
    BOOST_TEST(stones("HA[3]AP[GNU Go]AP[foxwq]") == "D16|Q16|D4");
    BOOST_TEST(stones("HA[5]SZ[9]") == "C7|G7|E5|C3|G3");
    BOOST_TEST(stones("HA[6]SZ[13]") == "D10|K10|D7|K7|D4|K4");
    BOOST_TEST(stones("HA[9]") == "D16|K16|Q16|D10|K10|Q10|D4|K4|Q4");
    for (const char* root : {"HA[10]", "HA[2]SZ[11]", "HA[1]"}) BOOST_TEST(stones(root).empty(), root);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
