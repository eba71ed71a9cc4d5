#include "go/notation.hpp"
#include "support/in_process.hpp"
#include "support/naive_board.hpp"
#include "support/random_games.hpp"

#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(kernels_test)

void compare_with_naive_board(RandomGames& random, Size size, int moves) {
    BOOST_TEST_INFO_SCOPE(size_name(size));
    NaiveBoard naive(size);
    Position start{size};
    for (int stones = random.below(size.width * size.height); stones > 0; --stones) {
        const Point point = random.point(size);
        const Color color = random.below(3) == 0 ? Color::black : Color::white;
        naive.set_up(point, color);
        start.set_up(point, point, color);
    }
    std::vector<Node> nodes;
    std::vector<Step> expected;
    std::vector<Census> expected_census;
    for (const Move move : random.moves(size, moves)) {
        expected.push_back(naive.play(move));
        expected.back().node = static_cast<std::uint32_t>(nodes.size());
        expected_census.push_back(naive.census(move));
        nodes.push_back({.move = move});
    }

    std::vector<Step> steps(nodes.size());
    std::vector<Census> census(nodes.size());
    Position last = start;
    play_with_census(last, {nodes}, steps.data(), census.data());
    BOOST_TEST((steps == expected));
    BOOST_TEST((census == expected_census));
    std::vector<Chain> chains;
    for_each_chain(last, [&](const Chain& chain) { chains.push_back(chain); });
    BOOST_TEST((chains == naive.chains()));

    for (const Kernel& preferred : available_kernels()) {
        // In two runs, since a kernel must also hand the position back whole.
        const auto cut = static_cast<std::uint32_t>(random.below(moves));
        const Kernel& kernel = kernel_for(size, preferred);
        Position position = start;
        steps.assign(nodes.size(), {});
        kernel.play(position, {std::span(nodes).subspan(cut), cut},
                    kernel.play(position, {std::span(nodes).first(cut)}, steps.data()));
        BOOST_TEST((steps == expected), kernel.name);
        BOOST_TEST((position == last), kernel.name);
    }
}

BOOST_AUTO_TEST_CASE(every_kernel_agrees_with_a_flood_fill_on_every_size) {
    RandomGames random(1);
    for (int lines = 1; lines <= kMaxLines; ++lines) {
        compare_with_naive_board(random, {lines, lines}, lines <= 19 ? 150 : 25);
        compare_with_naive_board(random, {lines, 1 + random.below(19)}, 60);
        compare_with_naive_board(random, {1 + random.below(19), lines}, 60);
    }
    for (int game = 0; game < 100; ++game)
        compare_with_naive_board(random, {2 + random.below(4), 2 + random.below(4)}, 120);
}

BOOST_AUTO_TEST_CASE(the_eight_symmetries_change_neither_totals_nor_signature) {
    RandomGames random(2);
    for (int game = 0; game < 30; ++game) {
        Size size{1 + random.below(25), 1 + random.below(25)};
        std::vector<Move> moves = random.moves(size, 120);
        const auto facts = [&] {
            return rows("moves -f judge", as_sgf(size, moves)) + rows("summary -c signature", as_sgf(size, moves));
        };
        const std::string expected = facts();
        // Transposing and flipping in turn goes through all eight.
        for (int turn = 1; turn < 8; ++turn) {
            for (auto& [point, color] : moves) {
                if (point != kPass)
                    point =
                        turn % 2 == 1 ? Point{point.col, point.row} : Point::at(size.height - 1 - point.row, point.col);
            }
            if (turn % 2 == 1) std::swap(size.width, size.height);
            BOOST_TEST(facts() == expected);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
