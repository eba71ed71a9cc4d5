// The libFuzzer target for conditions: the grammar, the type check and the evaluation.
#include "commands/options.hpp"
#include "fuzz/promises.hpp"
#include "support/in_process.hpp"
#include "text/ascii.hpp"

#include <algorithm>

namespace {

using namespace sgftally;

constexpr std::string_view kGames =
    "(;SZ[3]PB[Åke]PW[O'Hara]DT[2021-03-09]KM[6.5]RE[B+R];B[ba]BL[30.5];W[aa]C[100%];B[ab]BL[x];W[])(;SZ[2];B[aa])";

std::size_t count_lines(const std::vector<std::string>& options) {
    return static_cast<std::size_t>(std::ranges::count(test::tally("moves -c move", kGames, options).output, '\n'));
}

std::size_t count_rows(std::string_view condition) { return count_lines({fmt::format("--where= {}", condition)}) - 1; }

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string_view condition(data, size);
    std::size_t kept = 0;
    try {
        kept = count_rows(condition);
    } catch (const UsageError& error) {
        test::promise(contains(error.what(), "^"), "a fault has its place");
        return 0;
    }

    constexpr int kManyParentheses = 190;  // one more pair might pass the limit
    if (std::ranges::count(condition, '(') > kManyParentheses) return 0;
    static const std::size_t all = count_rows("true");
    test::promise(kept + count_rows(fmt::format("not ({}\n)", condition)) +
                          count_rows(fmt::format("({}\n) is null", condition)) ==
                      all,
                  "in each row a condition is true, false or null");
    return 0;
}
