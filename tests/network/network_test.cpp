#include "go/notation.hpp"
#include "network/built_in.hpp"
#include "network/game_review.hpp"
#include "support/needs.hpp"
#include "support/random_games.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <sstream>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(network_test)

using namespace network;

/// A game in which both sides play the network's likeliest move, but for every fifth, which is any legal one.
std::vector<Situation> half_random_game(Size size, const Terms& terms, int moves, RandomGames& random) {
    Evaluator evaluator(built_in_weights());
    std::vector<Situation> game{{{size}, Color::black, terms}};
    for (int move = 0; move < moves; ++move) {
        const std::vector<Point> legal = game.back().legal_points().points();
        const Point point = move % 5 == 0 && !legal.empty() ? legal[random.below(static_cast<int>(legal.size()))]
                                                            : evaluator.evaluate(game.back()).likeliest_move(size);
        if (point == kPass) break;
        game.push_back(game.back().after(point));
    }
    return game;
}

bool operator==(const Impression& one, const Impression& other) {
    return one.winrate == other.winrate && one.lead == other.lead && one.policy == other.policy &&
           one.ownership == other.ownership;
}

BOOST_AUTO_TEST_CASE(every_arithmetic_gives_the_same_bits_alone_and_in_a_batch) {
    RandomGames random(1);
    for (const Size size : {Size{19, 19}, Size{7, 11}, Size{1, 1}, Size{2, 25}}) {
        const std::vector<Situation> game = half_random_game(size, {.komi = 6.5}, 5, random);
        const Impression alone = Evaluator(built_in_weights()).evaluate(game.back());
        for (const Arithmetic& arithmetic : available_arithmetic())
            BOOST_TEST((Evaluator(built_in_weights(), arithmetic).evaluate(game).back() == alone), arithmetic.name);
    }
}

std::vector<Judgement> review_of(std::span<const Situation> game, Symmetry symmetry, bool goes_backwards) {
    std::vector<GameRow> rows;
    for (const Situation& situation : game) {
        const auto [point, color] = situation.recent[0];
        rows.push_back(
            {{symmetry.apply_to_move(point, situation.position.size), color}, situation.position.turned(symmetry)});
    }
    const auto for_each = [&](std::size_t count, const auto& job) {
        for (std::size_t number = 0; number < count; ++number) job(goes_backwards ? count - 1 - number : number);
    };
    return review_game(TurnedGame(rows, game.back().to_move, {.komi = 6.5}),
                       {.for_each = for_each, .on_progress = [](auto...) {}});
}

BOOST_AUTO_TEST_CASE(looking_ahead_changes_no_figure_of_a_review) {
    RandomGames random(2);
    const std::vector<Situation> game = half_random_game({6, 8}, {.komi = 6.5}, 12, random);
    std::vector<GameRow> rows(game.size());
    std::ranges::transform(game, rows.begin(),
                           [](const Situation& one) { return GameRow{one.recent[0], one.position}; });
    GameReview review(TurnedGame(rows, game.back().to_move, {.komi = 6.5}), std::nullopt);
    Evaluator evaluator(built_in_weights());
    const auto finish = [&](const std::vector<std::size_t>& asked) {
        for (const std::size_t row : asked) {
            while (const auto question = review.question(row)) review.answer(row, evaluator.evaluate(*question));
        }
        return !asked.empty();
    };
    while (review.is_glancing()) finish(review.next_round());
    const std::vector<std::size_t> ahead = review.look_ahead(3);
    BOOST_TEST_REQUIRE(finish(ahead));
    for (const std::size_t row : ahead) BOOST_TEST(review.is_searched_through(row));
    while (finish(review.next_round())) continue;

    const std::vector<Judgement> plain = review_of(game, kSymmetries[0], false);
    const std::vector<Judgement> hurried = review.judgements();
    for (std::size_t row = 0; row < plain.size(); ++row) {
        BOOST_TEST(hurried[row].lead == plain[row].lead);
        BOOST_TEST((hurried[row].best_line == plain[row].best_line));
    }
}

BOOST_AUTO_TEST_CASE(a_review_is_the_same_for_a_turned_game_and_in_any_order_of_work) {
    RandomGames random(2);
    const Size size{6, 8};
    const std::vector<Situation> game = half_random_game(size, {.komi = 6.5}, 12, random);
    const std::vector<Judgement> plain = review_of(game, kSymmetries[0], false);
    for (const Symmetry symmetry : {kSymmetries[3], kSymmetries[5]}) {
        const std::vector<Judgement> turned = review_of(game, symmetry, true);
        for (std::size_t row = 0; row < game.size(); ++row) {
            BOOST_TEST(turned[row].lead == plain[row].lead);
            BOOST_TEST((turned[row].best_line.front() == symmetry.apply_to_move(plain[row].best_line.front(), size)));
        }
    }
}

/// The words of KataGo's answer to `kata-raw-nn` for the last position of the game.
std::vector<std::string> katagos_outputs(std::span<const Situation> game) {
    constexpr std::array kRules{"japanese", "chinese", "aga", "tromp-taylor"};
    const Size size = game.front().position.size;
    std::string commands =
        fmt::format("rectangular_boardsize {} {}\nkata-set-rules {}\nkomi {}\n", size.width, size.height,
                    kRules[static_cast<std::size_t>(game.front().rules)], game.front().komi);
    for (const Situation& situation : game.subspan(1))
        commands += fmt::format("play {} {}\n", color_letter(situation.recent[0].color),
                                point_name(situation.recent[0].point, size));
    const Shell shell;
    shell.write("commands", commands + "kata-raw-nn 0\n");
    shell.write("gtp.cfg",
                "rules=chinese\nnumSearchThreads=1\nmaxVisits=1\nlogAllGTPCommunication=false\nlogSearchInfo=false\n"
                "nnCacheSizePowerOfTwo=8\nnnMutexPoolSizePowerOfTwo=4\n");
    const Shell::Result result =
        shell.run(R"(katago gtp -config gtp.cfg -model "$SOURCE"/build/network/g170e-*.bin.gz <commands)");
    BOOST_TEST_REQUIRE(!contains(result.output, "?"), result.output);
    std::istringstream text(result.output);
    return {std::istream_iterator<std::string>(text), {}};
}

void check_against_katago(std::span<const Situation> game) {
    const std::vector<std::string> words = katagos_outputs(game);
    const auto output = [&](std::string_view name, std::size_t index = 0) {
        const std::string& word = words.at(std::ranges::find(words, name) - words.begin() + 1 + index);
        return word == "NAN" ? 0 : std::stod(word);
    };
    const Impression ours = Evaluator(built_in_weights()).evaluate(game.back());
    BOOST_TEST(std::abs(ours.winrate - output("whiteLoss") - (output("noResult") / 2)) < 0.003);
    BOOST_TEST(std::abs(ours.lead + output("whiteLead")) < 0.1);
    BOOST_TEST(std::abs(ours.policy.back() - output("policyPass")) < 0.003);
    for (std::size_t point = 0; point < ours.ownership.size(); ++point) {
        BOOST_TEST(std::abs(ours.policy[point] - output("policy", point)) < 0.003);
        BOOST_TEST(std::abs(ours.ownership[point] + output("whiteOwnership", point)) < 0.01);
    }
}

BOOST_AUTO_TEST_CASE(the_outputs_are_katagos_within_rounding,
                     *boost::unit_test::label("fetched") * needs_program("katago")) {
    RandomGames random(3);
    int round = 0;
    for (const Size size : {Size{19, 19}, Size{9, 9}, Size{7, 11}}) {
        for (const Rules rules : {Rules::japanese, Rules::chinese, Rules::aga, Rules::plain_area}) {
            ++round;
            const Terms terms{rules, random.below(20) / 2.0};
            std::vector<Situation> game =
                half_random_game(size, terms, 20 + random.below(size.width * size.height / 2), random);
            if (round % 3 == 0) game.push_back(game.back().after(kPass));
            BOOST_TEST_CONTEXT("round " << round) { check_against_katago(game); }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
