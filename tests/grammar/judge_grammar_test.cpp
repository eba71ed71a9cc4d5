#include "grammar/judge.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(judge_grammar_test)

std::string lines_of(std::string_view text) {
    const grammar::JudgeText parsed = grammar::parse_judge(text);
    std::string shown;
    for (const grammar::JudgeLine& line : parsed.lines) {
        for (const grammar::JudgeNumber& number : line.numbers) shown += fmt::format("{} ", number.value);
        shown += '|';
    }
    return shown.append(parsed.bad_word);
}

BOOST_AUTO_TEST_CASE(separators_and_line_ends) {
    BOOST_TEST(lines_of("0 5\n5 0\n") == "0 5 |5 0 |");
    BOOST_TEST(lines_of("(0,5);\t[1, 2]\r\n\r3 4") == "0 5 1 2 ||3 4 |");
    BOOST_TEST(lines_of("输入\n１０　５，６\n") == "10 5 6 |");
}

BOOST_AUTO_TEST_CASE(numbers_are_whole_and_never_wrap) {
    BOOST_TEST(lines_of("-1 +2 99999999999999999999") == "-1 2 1000000 |");
    BOOST_TEST(grammar::parse_judge("1 2.5 3").bad_word == "2.5");
    BOOST_TEST(grammar::parse_judge("1 2\n3 x").bad_word == "x");
}

BOOST_AUTO_TEST_CASE(what_looks_like_it) {
    for (const char* text : {"0 5", " (0,5)", "Input:\n-1", "\n\n"}) BOOST_TEST(grammar::looks_like_judge(text), text);
    for (const char* text : {"", "\n", "<html>404", "a\nb\n1 2"}) BOOST_TEST(!grammar::looks_like_judge(text), text);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
