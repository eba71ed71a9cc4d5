#include "problems/ruling.hpp"
#include "read/formats.hpp"
#include "read/sgf_values.hpp"
#include "support/in_process.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(ruling_test)

/// `moves` are SGF's points, separated by blanks.
Ruling ruling_in(std::string_view sgf, std::string_view moves, Color solver = Color::black) {
    const Text text{sgf};
    Game game;
    Reading reading{
        .text = text, .need = TextNeed::all, .judge_size = {}, .record = game.record, .findings = game.findings};
    kSgfFormat.read(reading);
    std::vector<Move> played;
    for (const std::string_view point : split(moves, ' '))
        played.push_back({parse_move(point, {}).value_or(kPass), played.size() % 2 == 0 ? solver : opponent(solver)});
    return rule_on(game, played);
}

/// "right by record", and "so far" or "ko" after the first word.
std::string verdict_of(const Ruling& ruling) {
    return fmt::format("{}{}{} by {}", ruling.is_right ? "right" : "wrong", ruling.is_finished ? "" : " so far",
                       ruling.is_ko ? " ko" : "", Ruling::kBasisNames[static_cast<std::size_t>(ruling.basis)]);
}

std::string verdict_in(std::string_view sgf, std::string_view moves) { return verdict_of(ruling_in(sgf, moves)); }

/// The verdict, and then the reply.
std::string said(std::string_view sgf, std::string_view moves, Color solver = Color::black) {
    const Ruling ruling = ruling_in(sgf, moves, solver);
    if (!ruling.reply) return verdict_of(ruling);
    return verdict_of(ruling) + ", " + (ruling.reply == kPass ? "pass" : sgf_point(*ruling.reply));
}

/// White has three points in a row on the top edge, of which ba is the middle one.
std::string three_in_a_row(std::string_view lines) {
    return fmt::format("(;SZ[19]AW[ab:db][da]AB[ac:ec][ea][eb][fd]{})", lines);
}

BOOST_AUTO_TEST_CASE(each_convention_marks_a_line) {
    for (const char* mark : {"TE[1]", "C[RIGHT]", "C[Well done. RIGHT]", "C[+]", "C[Correct.]", "C[Also correct]",
                             "C[Right!]", "N[正解]", "C[正确]", "C[정답]", ";C[Correct]"}) {
        const std::string sgf = three_in_a_row(fmt::format("CA[UTF-8](;B[aa];W[ba])(;B[ba]{})", mark));
        BOOST_TEST(said(sgf, "ba") == "right by record", mark);
        BOOST_TEST(said(sgf, "aa") == "wrong by record, ba", mark);
    }
    for (const char* mark : {"BM[1]", "WV[]", "C[Wrong.]", "C[Incorrect]", "C[Not correct]", "C[Black fails]",
                             "C[Wrong. The correct move is A.]", "C[失败]", "N[失敗図]", "C[不正解]"}) {
        const std::string sgf = three_in_a_row(fmt::format("CA[UTF-8](;B[aa]{};W[ba])(;B[ba])", mark));
        BOOST_TEST(said(sgf, "ba") == "right by record", mark);
        BOOST_TEST(said(sgf, "aa") == "wrong by record, ba", mark);
    }
}

BOOST_AUTO_TEST_CASE(a_mark_may_head_a_variation_and_one_about_the_other_side_does_not_count) {
    BOOST_TEST(said(three_in_a_row("(;N[Wrong];B[aa];W[ba])(;N[Correct];B[ba])"), "aa") == "wrong by record, ba");
    BOOST_TEST(said(three_in_a_row("(;B[ba];W[aa]BM[1]C[White fails.])"), "ba") == "right by record, aa");
    BOOST_TEST(said(three_in_a_row("C[Find the correct move.](;B[aa];W[ba]TE[1]C[Wrong])(;B[ba])"), "aa") ==
               "wrong by record, ba");
}

BOOST_AUTO_TEST_CASE(a_stored_line_is_played_to_its_end_in_any_order) {
    const std::string sgf = three_in_a_row("(;B[ba];W[pp](;B[ca];W[aa])(;B[dp];W[pd];B[jj];W[aa];B[ca]C[RIGHT]))");
    BOOST_TEST(said(sgf, "ba") == "right so far by record, pp");
    BOOST_TEST(said(sgf, "ba pp ca") == "wrong by record, aa");
    BOOST_TEST(said(sgf, "ba pp dp pd jj aa ca") == "right by record");
    BOOST_TEST(said(sgf, "ba pd jj pp dp") == "right so far by record, aa");
}

BOOST_AUTO_TEST_CASE(the_mirror_image_of_the_answer_is_right) {
    const std::string_view sgf = "(;SZ[9]AW[aa]AB[cc];B[ba];W[ab];B[bb]C[RIGHT])";
    BOOST_TEST(said(sgf, "ab") == "right so far by record, ba");
    BOOST_TEST(said(sgf, "ab ba bb") == "right by record");
}

BOOST_AUTO_TEST_CASE(a_wrong_move_is_refuted_whether_or_not_it_is_stored) {
    BOOST_TEST(said(three_in_a_row(";B[ba]"), "ca") == "wrong by network, ba");
    BOOST_TEST(said(three_in_a_row(";B[ba]"), "pp") == "wrong by network, ba");
    BOOST_TEST(said(three_in_a_row(";B[ba]"), "tt") == "wrong by network, ba");
    BOOST_TEST(said(three_in_a_row("(;B[ba])(;B[ca]BM[1])"), "ca") == "wrong by record, ba");
    // A line without a mark is judged like any other move, but keeps its reply.
    BOOST_TEST(said(three_in_a_row("(;B[ba])(;B[pp];W[dd])"), "pp") == "wrong by network, dd");
}

BOOST_AUTO_TEST_CASE(a_second_answer_is_right_though_no_stones_are_marked) {
    // A race of two liberties each, which Black wins by filling either of White's.
    const std::string_view sgf =
        "(;SZ[19]AB[da][db][ec:hc][ha][hb][ga][gb]AW[ea][eb][ac:dc][ba][bb];B[fb];W[cb];B[fa])";
    BOOST_TEST(ruling_in(sgf, "fa").is_right);
    BOOST_TEST(!ruling_in(sgf, "ca").is_right);
}

BOOST_AUTO_TEST_CASE(a_record_with_no_answer_or_an_illegal_reply_still_gives_a_reply) {
    BOOST_TEST(ruling_in(three_in_a_row(""), "ca").reply.has_value());
    BOOST_TEST(said(three_in_a_row("(;B[ba])(;B[ca]BM[1];W[ca])"), "ca") == "wrong by record, ba");
    BOOST_TEST(ruling_in("(;SZ[1])", "tt").reply.has_value());
}

BOOST_AUTO_TEST_CASE(moves_that_cannot_have_been_played_are_an_error) {
    const std::string sgf = three_in_a_row(";B[ba]");
    BOOST_CHECK_THROW(ruling_in(sgf, "ab"), Error);
    BOOST_CHECK_THROW(ruling_in(sgf, "ba aa"), Error);
    BOOST_CHECK_THROW(ruling_in("(;SZ[9];B[aa])", "pp"), Error);
    BOOST_CHECK_THROW(rule_on({}, {}), Error);
}

BOOST_AUTO_TEST_CASE(our_own_problems_are_read_off_their_lines) {
    const std::string sgf =
        tally("problems -f sgf", "(;SZ[13:7]PL[B]AB[ca][bb][db][bc][ec][cd]AW[cb][cc][dc][dd])").output;
    BOOST_TEST(said(sgf, "de") == "right so far by record, ed");
    BOOST_TEST(said(sgf, "ed") == "wrong by record, de");
    BOOST_TEST(verdict_in(sgf, "ka") == "wrong by reading");
    BOOST_TEST(verdict_in(sgf, "de ed ee") == "wrong by reading");
    BOOST_TEST(said(sgf, "de ka ed") == "right by reading");
}

BOOST_AUTO_TEST_CASE(a_capture_that_is_not_stored_is_played_out_and_ends) {
    // The ladder works both ways. The stone at sa keeps the position from being symmetrical.
    const std::string_view sgf =
        "(;SZ[19]C[Capture the 1 marked stones.]TR[jj]AW[jj]AB[ij][ji][kk][sa]"
        "(;B[kj]TE[1];W[jk];B[jl]C[Correct.]))";
    BOOST_TEST(said(sgf, "jk") == "right so far by reading, kj");
    BOOST_TEST(said(sgf, "jk kj lj") == "right so far by reading, ki");
    BOOST_TEST(verdict_in(sgf, "jk kj lj ki kh li mi") == "right by reading");
}

BOOST_AUTO_TEST_CASE(a_rescue_and_a_race_are_told_by_whose_stones_are_marked) {
    const std::string_view rescue =
        "(;SZ[9]C[Save the 2 marked stones.]TR[ee][ef]AW[ee][ef][eh][dh]"
        "AB[de][df][ed][fe][ff](;W[eg]TE[1]))";
    BOOST_TEST(said(rescue, "aa", Color::white) == "wrong by reading, eg");
    const std::string_view race =
        "(;SZ[9]C[Win the race between the marked stones.]TR[da][db][ea][eb]"
        "AB[da][db][ec:hc][ha][hb][ga][gb]AW[ea][eb][ac:dc][ba][bb](;B[fb]TE[1]))";
    BOOST_TEST(ruling_in(race, "fa").is_right);
    BOOST_TEST(verdict_in(race, "ii") == "wrong by reading");
}

BOOST_AUTO_TEST_CASE(a_move_that_only_gets_a_ko_is_wrong) {
    // The marked stones are in atari. They can join the others only by taking the stone at ca, which is a ko.
    const std::string_view sgf =
        "(;SZ[9]C[Save the 2 marked stones.]TR[cb][cc]AB[cb][cc][da:ga][eb]"
        "AW[aa][ab][bb:be][ca][db:de][ce];B[ii]TE[1])";
    BOOST_TEST(verdict_in(sgf, "ba") == "wrong ko by reading");
}

/// Black's four stones are in atari, and can connect at eg.
constexpr std::string_view kCut = "SZ[9]AB[ec:ef][bg][cg][dg][fg][gg]AW[dc:df][fc:ff][eb]";

BOOST_AUTO_TEST_CASE(the_first_move_settles_a_whole_board_problem) {
    const std::string sgf =
        fmt::format("(;{}C[Find a better move.]CR[eb](;B[eg]TE[1];W[cf];B[bf]TE[1])(;B[hh]BM[1];W[eg]))", kCut);
    BOOST_TEST(said(sgf, "eg") == "right by record, cf");
    BOOST_TEST(said(sgf, "hh") == "wrong by record, eg");
    BOOST_TEST(said(sgf, "aa") == "wrong by network, eg");
    BOOST_TEST(ruling_in(sgf, "aa").points_lost.value_or(0) > 3);

    const std::string_view opening = "(;SZ[19]C[Find a better move.]AB[pd]AW[dp](;B[pp]TE[1]))";
    BOOST_TEST(ruling_in(opening, "pp").reply.has_value());
    BOOST_TEST(verdict_in(opening, "cd") == "right by network");
}

BOOST_AUTO_TEST_CASE(an_opinion_costs_the_best_move_nothing_and_a_bad_one_much) {
    network::Scene scene({.komi = 6.5});
    scene.add({{}, Position{{9, 9}}});
    for (const Color color : kColors) {
        const MoveOpinion bad = opinion_of(scene, {Point::at(0, 0), color});
        const MoveOpinion best = opinion_of(scene, {bad.best, color});
        BOOST_TEST(bad.points_lost > 3);
        BOOST_TEST(best.points_lost == 0);
        BOOST_TEST((best.best == bad.best && best.reply != best.best && bad.reply != kPass));
        const double gain = color == Color::black ? best.black_lead - bad.black_lead : bad.black_lead - best.black_lead;
        BOOST_TEST(gain == bad.points_lost);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
