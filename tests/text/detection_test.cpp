#include "support/in_process.hpp"
#include "support/random_games.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"
#include "text/encoding.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(detection_test)

std::string encoded(std::string_view text, const std::string& encoding) {
    std::string bytes;
    Transcoder({}, encoding).convert(text, true, bytes, "?");
    return bytes;
}

BOOST_AUTO_TEST_CASE(two_names_and_their_ranks_are_enough) {
    constexpr int kPairs = 120;
    RandomGames random(3);
    const auto any_of = [&](std::string_view list) {
        const std::vector<std::string_view> words = split(list, ' ');
        return words[static_cast<std::size_t>(random.below(static_cast<int>(words.size())))];
    };
    const std::string table = read_file(source_dir() / "tests/text/names.tsv");
    for (const std::string_view line : split(trim(table), '\n')) {
        if (line.starts_with('#')) continue;
        const std::vector<std::string_view> fields = split(line, '\t');
        const auto name = [&] { return std::string(any_of(fields[2])).append(fields[1]).append(any_of(fields[3])); };
        for (const std::string& encoding : {std::string(fields[0]), std::string("UTF-8"), std::string("UTF-16LE")}) {
            int right = 0;
            int doubted = 0;
            for (int pair = 0; pair < kPairs; ++pair) {
                const std::array<std::string, 4> texts{name(), name(), std::string(any_of(fields[4])),
                                                       std::string(any_of(fields[4]))};
                const std::string game =
                    fmt::format("(;PB[{}]PW[{}]BR[{}]WR[{}];B[pd];W[dp])", texts[0], texts[1], texts[2], texts[3]);
                constexpr std::string_view kCommand =
                    "summary -c black_player,white_player,black_rank,white_rank,moves";
                const std::string bytes = encoded(game, encoding);
                const std::string got = rows(kCommand, bytes);
                doubted += contains(tally(kCommand, bytes).codes(), "uncertain-encoding") ? 1 : 0;
                const bool is_right = got == fmt::format("{},{},{},{},2", texts[0], texts[1], texts[2], texts[3]);
                BOOST_WARN_MESSAGE(is_right, game << " in " << encoding << " is read as " << got);
                BOOST_TEST(got.ends_with(",2"), "a guess cost a move in " << game);
                right += is_right ? 1 : 0;
            }
            BOOST_TEST_MESSAGE(fields[0] << " names in " << encoding << ": " << right << " of " << kPairs);
            BOOST_TEST(100 * right >= 98 * kPairs, encoding << ": " << right << " of " << kPairs);
            BOOST_TEST(200 * doubted < kPairs, encoding << ": " << doubted << " guesses are doubted");
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
