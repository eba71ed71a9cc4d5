#include "read/sgf_values.hpp"
#include "text/encoding.hpp"
#include "text/message.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <boost/test/unit_test.hpp>

#include <array>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(text_test)

BOOST_AUTO_TEST_CASE(control_characters_are_never_printed_raw) {
    BOOST_TEST(printable("a\x1B[0m\x7F\xC2\x9B\xFF\n") == "a␛[0m␡��␊");
    BOOST_TEST(printable("a\n\t", "\n") == "a\n␉");
}

BOOST_AUTO_TEST_CASE(width_is_in_cells) {
    BOOST_TEST(display_width("围棋 e\xCC\x81") == 6U);
    BOOST_TEST(shorten("围棋的气围棋", 8) == "围棋...");
    BOOST_TEST(counted(1'234'567, "game") == "1,234,567 games");
}

BOOST_AUTO_TEST_CASE(a_broken_character_becomes_one_replacement) {
    BOOST_TEST(to_utf8("a\xE6\xA3", {}) == "a�");
    BOOST_TEST(to_utf8("\xED\xA0\x80", {}).find('\xED') == std::string::npos);
    BOOST_TEST(to_utf8("\xCE\xA7\xC6", find_encoding("gb2312").value_or(Encoding{})) == "围�");
}

BOOST_AUTO_TEST_CASE(labels_mean_the_wider_encoding) {
    const auto name = [](std::string_view label) { return find_encoding(label).value_or(Encoding{"none"}).name; };
    BOOST_TEST(name("GB2312") == "GB18030");
    BOOST_TEST(name("Shift_JIS") == "CP932");
    BOOST_TEST(name("euc-kr") == "CP949");
    BOOST_TEST(name("klingon") == "none");
}

BOOST_AUTO_TEST_CASE(places_count_characters_and_any_line_end) {
    Locator locator("a\r\nb\r棋x\ny", {});
    BOOST_TEST((locator.place_of(8) == Place{3, 2}));
    BOOST_TEST((locator.place_of(10) == Place{4, 1}));
    BOOST_TEST((locator.place_of(3) == Place{2, 1}));
    BOOST_TEST(locator.excerpt_at(8).text == "棋x");
    BOOST_TEST(locator.excerpt_at(8).indent == 2U);
}

BOOST_AUTO_TEST_CASE(sgf_escapes) {
    BOOST_TEST(unescape_sgf("a\\]b\\\\c\\\r\nd\r\ne") == "a]b\\cd\ne");
    BOOST_TEST(escape_sgf("a]\\") == "a\\]\\\\");
    BOOST_TEST(repair_sgf_value("a]b\\:c") == "a\\]b\\:c");
}

BOOST_AUTO_TEST_CASE(suggestions_are_near) {
    constexpr std::array<std::string_view, 3> kNames{"show", "chart", "summary"};
    BOOST_TEST(nearest_name("shwo", kNames, 1).value_or("") == "show");
    BOOST_TEST(nearest_name("sum", kNames, 2).value_or("") == "summary");
    BOOST_TEST(!nearest_name("games", kNames, 2).has_value());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
