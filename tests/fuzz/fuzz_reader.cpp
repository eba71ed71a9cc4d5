// One libFuzzer target for each input format. Beyond not crashing, whatever is read must survive being converted.
#include "fuzz/promises.hpp"
#include "support/in_process.hpp"
#include "text/utf8.hpp"

#include <fmt/format.h>

namespace {

using namespace sgftally;

test::Outcome read_as_fuzzed(std::string_view command, std::string_view input) {
    test::Outcome outcome = test::tally(fmt::format("{} --input-format {}", command, SGFTALLY_FUZZED_FORMAT), input);
    const std::string text = outcome.output + outcome.messages;
    test::promise(is_utf8(text), "output is UTF-8");
    test::promise(outcome.messages.find('\x1B') == std::string::npos, "messages hold no control character");
    return outcome;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view input(data, size);
    // One job an input makes for more inputs a second, and a byte more or less picks another.
    if (size % 3 == 0) {
        static_cast<void>(test::tally("check --notes", input));
        return 0;
    }
    if (size % 3 == 1) {
        static_cast<void>(read_as_fuzzed("moves -c all -m last --variation all -f jsonl", input));
        return 0;
    }

    constexpr std::string_view kMainLine = "moves -c color,point,black_liberties,white_liberties";
    const std::string once = read_as_fuzzed("convert --to sgf", input).output;
    test::promise(test::tally(kMainLine, once).output == read_as_fuzzed(kMainLine, input).output,
                  "converting keeps the rows");
    test::promise(test::tally("convert --to sgf", once).output == once, "converting twice is converting once");
    return 0;
}
