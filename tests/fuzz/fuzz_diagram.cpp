// The libFuzzer target for patterns: the grammar of diagrams, and the search.
#include "commands/options.hpp"
#include "fuzz/promises.hpp"
#include "support/in_process.hpp"
#include "text/ascii.hpp"

namespace {

using namespace sgftally;

constexpr std::string_view kGame = "(;SZ[5:4]AB[cc]AW[dd];B[ba];W[aa];B[ab];W[bb];B[];W[ca];B[ed];W[aa];AE[cc]B[cb])";
constexpr std::string_view kTransposedAndRecoloured =
    "(;SZ[4:5]AW[cc]AB[dd];W[ab];B[aa];W[ba];B[bb];W[];B[ac];W[de];B[aa];AE[cc]W[bc])";

std::string search(std::string_view name, const std::vector<std::string>& words, std::string_view pattern,
                   std::string_view game) {
    return test::tally(name, game, words, pattern).output;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view pattern(data, size);
    const std::vector<std::string> words{"--pattern", "pattern", "--columns", "move"};
    std::string hits;
    search("moves", {"--input-format", "diagram"}, {}, pattern);
    try {
        hits = search("find", words, pattern, kGame);
    } catch (const UsageError& error) {
        test::promise(contains(error.what(), "--pattern: "), "a fault names its option");
        return 0;
    }
    test::promise(hits == search("find", words, pattern, kTransposedAndRecoloured),
                  "turning and recolouring a game keeps its hits");
    const std::string picture = search("continuations", {"--pattern", "pattern"}, pattern, kGame);
    test::promise(picture.starts_with("0 hits") == (hits == "move\n"), "the picture has hits if the table has");
    return 0;
}
