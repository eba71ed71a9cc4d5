#include "support/in_process.hpp"
#include "support/shell.hpp"

#include "run/collection.hpp"

#include <boost/test/unit_test.hpp>

#include <numeric>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(collection_test)

constexpr std::string_view kCorner = "$$ +------\n$$ | . . . .\n$$ | . . . .\n$$ | . . . .\n$$ | . . . X\n";

/// Enough for several chunks, with games that draw warnings and one that cannot be read.
std::string mixed_games() {
    std::string text;
    for (int copy = 0; copy < 40; ++copy) {
        for (const char* name : {"game.sgf", "club.sgfs", "problem.sgf"})
            text += read_file(source_dir() / "samples" / name);
        text += "(;SZ[9]PB[\xB9\xC5\xC1\xA6]HA[2] stray ;W[aa];B[aa]C[a [3d]: b])\n";
    }
    return text;
}

/// Gives the output, once the request is done.
template <class Start>
Outcome carried_out(std::string_view words, const Start& start) {
    Outcome outcome;
    MemorySink sink(outcome);
    const Request request = request_for(words, {}, kCorner);
    const Resumable resume = start(request, request.command->work(request, sink), sink);
    for (bool has_more = true; has_more;) has_more = resume();
    return outcome;
}

Outcome add(Collection& collection, const std::string& text) {
    return carried_out("summary", [&](const Request& request, const Work& work, Sink& sink) {
        return collection.add(request, work, {.paths = {"-"}, .in_memory = {{"-", text}}}, sink);
    });
}

Outcome revisit(Collection& collection, std::string_view words, const std::vector<std::uint32_t>& places) {
    return carried_out(words, [&](const Request& request, const Work& work, Sink& sink) {
        return collection.revisit(request, work, places, sink);
    });
}

BOOST_AUTO_TEST_CASE(kept_games_give_the_bytes_and_the_messages_of_their_file) {
    const std::string text = mixed_games();
    Collection collection;
    const std::string list = add(collection, text).output;
    BOOST_TEST(list == tally("summary", text).output);
    std::vector<std::uint32_t> all(static_cast<std::size_t>(std::ranges::count(list, '\n') - 1));
    std::iota(all.begin(), all.end(), 0U);
    BOOST_TEST(all.size() == 600U);
    for (const std::string_view words :
         {"summary -c all", "summary --unique-by signature -w moves>3", "moves -c +comment -m 1-2", "check -f csv",
          "find --pattern corner", "continuations --pattern corner", "convert --to sgf", "chains -f table -m 2"}) {
        const Outcome kept = revisit(collection, words, all);
        const Outcome read = tally(words, text, {}, kCorner);
        BOOST_TEST((kept.output == read.output), words);
        BOOST_TEST((kept.messages == read.messages), words);
    }
}

BOOST_AUTO_TEST_CASE(a_game_that_cannot_be_read_takes_no_place) {
    Collection collection;
    BOOST_TEST(add(collection, "(;PB[a])(;SZ[99])(;PB[b]C[x])").codes() == "bad-size");
    add(collection, "(;PB[c])");
    BOOST_TEST(revisit(collection, "summary -c game,black_player", {1, 2}).output == "game,black_player\n3,b\n1,c\n");
    BOOST_TEST(revisit(collection, "summary -c prop:C", {1}).output == "prop:C\nx\n");
}

BOOST_AUTO_TEST_CASE(a_full_collection_keeps_what_it_has) {
    Collection collection(1000);
    BOOST_CHECK_THROW(add(collection, mixed_games()), std::bad_alloc);
    BOOST_TEST(revisit(collection, "summary -c moves", {0}).output == "moves\n296\n");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
