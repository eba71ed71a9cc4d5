#include "grammar/sgf.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <array>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(sgf_grammar_test)

using grammar::LeadBytes;
using grammar::Token;

/// The tokens, parted by blanks: values in <>, stray text in {}, and a bare bracket as !. The last word says whether
/// the game is valid, or else closed or open after its repair.
std::string tokens_of(std::string_view text, LeadBytes lead = LeadBytes::none) {
    std::vector<Token> tokens;
    std::string_view verdict = "valid";
    if (!grammar::parse_sgf(text, 0, lead, tokens))
        verdict = grammar::repair_sgf(text, 0, lead, tokens).closed ? "closed" : "open";
    std::string shown;
    for (const Token& token : tokens) {
        const std::array<std::string_view, 9> forms{"{}", "{}", "{}", "<{}>", "{}", "{}", "{{{}}}", "!", "{}"};
        shown += fmt::format(fmt::runtime(forms[static_cast<std::size_t>(token.kind())]), token.in(text)) + ' ';
    }
    return shown.append(verdict);
}

BOOST_AUTO_TEST_CASE(nodes_properties_and_variations) {
    BOOST_TEST(tokens_of("(;AB[aa] [bb:cc];B[pd](;W[])(;W[dp]C[hi]))") ==
               "; AB <aa> <bb:cc> ;B[pd] ( ; W <> ) ( ;W[dp] C <hi> ) valid");
}

BOOST_AUTO_TEST_CASE(a_run_of_moves_is_one_token) {
    BOOST_TEST(tokens_of("(;B[aa];W[bb]\r\n;B[cc]\n;W[dd] ;B[ee]C[and so on])") ==
               ";B[aa];W[bb]\r\n;B[cc]\n;W[dd] ;B[ee] C <and so on> valid");
}

BOOST_AUTO_TEST_CASE(escapes_stay_in_the_value) {
    BOOST_TEST(tokens_of(R"((;C[a\]b\\]N[(;B[aa\])]))") == R"(; C <a\]b\\> N <(;B[aa\])> valid)");
}

BOOST_AUTO_TEST_CASE(a_bracket_before_a_parenthesis_ends_no_game_in_mid_line) {
    BOOST_TEST(tokens_of("(;C[a (see [1]) b];B[aa])") == "; C ! <a (see [1]) b> ;B[aa] closed");
    BOOST_TEST(tokens_of("(;B[aa](;W[bb])\n;W[cc])") == ";B[aa] ( ;W[bb] ) ;W[cc] closed");
}

BOOST_AUTO_TEST_CASE(a_bare_bracket_is_text_only_where_it_cannot_end_the_value) {
    BOOST_TEST(tokens_of("(;C[tom [3d]: hi];B[aa])") == "; C ! <tom [3d]: hi> ;B[aa] closed");
    BOOST_TEST(tokens_of("(;C[a] b];B[aa])") == "; C ! <a] b> ;B[aa] closed");
    BOOST_TEST(tokens_of("(;C[a [b];B[aa])") == "; C <a [b> ; B <aa> valid");
    BOOST_TEST(tokens_of("(;C[a]--;B[aa])") == "; C <a> {--} ;B[aa] closed");
}

BOOST_AUTO_TEST_CASE(a_stray_bracket_swallows_no_move) {
    BOOST_TEST(tokens_of("(;B[aa][;W[bb])") == ";B[aa] {[} ;W[bb] closed");
    BOOST_TEST(tokens_of("(;C[x]\x1B[0m\n(;W[bb]))") == "; C <x> {\x1B[0m\n} ( ;W[bb] ) closed");
}

BOOST_AUTO_TEST_CASE(a_second_byte_is_no_escape) {
    BOOST_TEST(tokens_of("(;PB[\x95\\]PW[b])", LeadBytes::shift_jis) == "; PB <\x95\\> PW <b> valid");
    BOOST_TEST(tokens_of("(;PB[\x95]]PW[b])", LeadBytes::all_high) == "; PB <\x95]> PW <b> valid");
    BOOST_TEST(tokens_of("(;PB[\x95]PW[b])", LeadBytes::all_high) == "; PB <\x95> PW <b> valid");
}

BOOST_AUTO_TEST_CASE(a_game_may_be_cut_or_never_close) {
    BOOST_TEST(tokens_of("(;B[aa];W[b") == ";B[aa] ; W open");
    BOOST_TEST(tokens_of("(;B[aa](;FF[4];B[bb])") == ";B[aa] open");
}

BOOST_AUTO_TEST_CASE(a_game_starts_at_a_node_or_a_property) {
    BOOST_TEST(grammar::find_sgf_game("From: a (b)\n( ;B[aa])", 0) == 12U);
    BOOST_TEST(grammar::find_sgf_game("(a) (SZ[9])", 0) == 4U);
    BOOST_TEST(grammar::find_sgf_game("(404)", 0) == std::string_view::npos);
}

BOOST_AUTO_TEST_CASE(nesting_takes_no_stack) {
    std::string text;
    for (int level = 0; level < 200'000; ++level) text += "(;";
    text.append(200'000, ')');
    std::vector<Token> tokens;
    BOOST_TEST(grammar::parse_sgf(text, 0, LeadBytes::none, tokens).has_value());
    BOOST_TEST(grammar::repair_sgf(text, 0, LeadBytes::none, tokens).end == text.size());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
