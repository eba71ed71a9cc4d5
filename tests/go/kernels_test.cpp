#include "go/board.hpp"
#include "go/kernel.hpp"
#include "go/notation.hpp"
#include "support/in_process.hpp"
#include "support/naive_board.hpp"
#include "support/needs.hpp"
#include "support/random_games.hpp"

#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(kernels_test)

Step play(Board& board, Move move) {
    Step step{.move = move};
    board.play(step);
    return step;
}

/// A random position, which may hold dead chains, on both kinds of board, and moves to play from it.
struct Trial {
    NaiveBoard naive;
    Position start;
    std::vector<Move> moves;
};

Trial make_trial(RandomGames& random, Size size, int moves) {
    Trial trial{NaiveBoard(size), {size}, random.moves(size, moves)};
    for (int stones = random.below(size.width * size.height); stones > 0; --stones) {
        const Point point = random.point(size);
        const Color color = random.below(3) == 0 ? Color::black : Color::white;
        trial.naive.set_up(point, color);
        trial.start.set_up({point, point}, color);
    }
    return trial;
}

template <class Check>
void on_every_size(const Check& check) {
    RandomGames random(1);
    const auto try_size = [&](Size size, int moves) {
        BOOST_TEST_INFO_SCOPE(size_name(size));
        check(make_trial(random, size, moves), random);
    };
    for (int lines = 1; lines <= kMaxLines; ++lines) {
        try_size({lines, lines}, lines <= 19 ? 150 : 25);
        try_size({lines, 1 + random.below(19)}, 60);
        try_size({1 + random.below(19), lines}, 60);
    }
    for (int game = 0; game < 100; ++game) try_size({2 + random.below(4), 2 + random.below(4)}, 120);
}

void check_kernel(std::string_view name) {
    const auto kernels = available_kernels();
    const auto preferred = std::ranges::find(kernels, name, &Kernel::name);
    BOOST_TEST_REQUIRE((preferred != kernels.end()));
    on_every_size([&](Trial trial, RandomGames& random) {
        Board board(trial.start);
        std::vector<Node> nodes;
        std::vector<Step> expected;
        for (const Move move : trial.moves) {
            expected.push_back(trial.naive.play(move));
            expected.back().node = static_cast<std::uint32_t>(nodes.size());
            nodes.push_back({.move = move});
            play(board, move);
        }

        // In two runs, since a kernel must also hand the position back whole.
        const auto cut = static_cast<std::uint32_t>(random.below(static_cast<int>(nodes.size())));
        const Kernel& kernel = kernel_for(trial.start.size, *preferred);
        Position position = trial.start;
        std::vector<Step> steps(nodes.size());
        Step* const rest = kernel.play(position, std::span(nodes).first(cut), 0, steps.data(), nullptr);
        kernel.play(position, std::span(nodes).subspan(cut), cut, rest, nullptr);
        BOOST_TEST((steps == expected));
        BOOST_TEST((position == board.position()));
    });
}

BOOST_AUTO_TEST_CASE(the_portable_kernel_agrees_with_a_flood_fill) { check_kernel("portable"); }

BOOST_AUTO_TEST_CASE(the_avx2_kernel_agrees_with_a_flood_fill, *needs_kernel("avx2")) { check_kernel("avx2"); }

BOOST_AUTO_TEST_CASE(the_avx512_kernel_agrees_with_a_flood_fill, *needs_kernel("avx512")) { check_kernel("avx512"); }

NaiveChain spelt_out(const Board& board, const Chain& chain) {
    return {chain.color(), board.stones_of(chain).points(), board.liberties_of(chain).points()};
}

std::vector<NaiveChain> chains_of(const Board& board) {
    std::vector<NaiveChain> chains;
    std::vector<Chain> sorted;
    std::ranges::copy_if(board.chain_slots(), std::back_inserter(sorted), &Chain::stones);
    std::ranges::sort(sorted, std::less{});
    chains.reserve(sorted.size());
    for (const Chain& chain : sorted) chains.push_back(spelt_out(board, chain));
    return chains;
}

BOOST_AUTO_TEST_CASE(the_board_agrees_with_a_flood_fill) {
    on_every_size([](Trial trial, RandomGames& /*random*/) {
        Board board(trial.start);
        for (const Move move : trial.moves) {
            BOOST_TEST_REQUIRE((play(board, move) == trial.naive.play(move)));
            BOOST_TEST_REQUIRE((board.census() == trial.naive.census()));
        }
        BOOST_TEST((chains_of(board) == trial.naive.chains()));
        BOOST_TEST(board.is_consistent());
    });
}

void check_point(const Board& board, const NaiveBoard& naive, Point point) {
    const Chain& chain = board.chain_at(point);
    BOOST_TEST_REQUIRE((board.at(point) == naive.at(point) && chain.color() == naive.at(point)));
    if (naive.at(point) == Color::none) {
        BOOST_TEST_REQUIRE(chain.stones() == 0);
        return;
    }
    const NaiveChain expected = naive.chain_at(point);
    BOOST_TEST_REQUIRE((spelt_out(board, chain) == expected));
    BOOST_TEST_REQUIRE(chain.stones() == expected.stones.size());
    BOOST_TEST_REQUIRE((chain.first_stone() == expected.stones.front()));
    BOOST_TEST_REQUIRE(chain.has_liberty() == !expected.liberties.empty());
    BOOST_TEST_REQUIRE(chain.in_atari() == (expected.liberties.size() == 1));
    BOOST_TEST_REQUIRE(board.count_liberties(chain) == expected.liberties.size());

    std::vector<Point> found(3);
    found.resize(board.count_liberties(chain, found.size(), found.data()));
    std::ranges::sort(found);
    BOOST_TEST_REQUIRE(found.size() == std::min<std::size_t>(expected.liberties.size(), 3));
    BOOST_TEST_REQUIRE(std::ranges::includes(expected.liberties, found));
}

BOOST_AUTO_TEST_CASE(each_point_knows_its_chain) {
    RandomGames random(15);
    for (int game = 0; game < 40; ++game) {
        Trial trial = make_trial(random, {1 + random.below(8), 1 + random.below(8)}, 50);
        Board board(trial.start);
        for (const Move move : trial.moves) {
            play(board, move);
            trial.naive.play(move);
            for (const Point point : trial.naive.points()) check_point(board, trial.naive, point);
        }
    }
}

/// Returns how many of the moves would retake a ko.
int check_legality(Board& board, const NaiveBoard& naive, Color color) {
    const auto is_legal = [&](Move move, bool minds_ko = true) {
        const bool is_played = board.try_move(move, minds_ko);
        if (is_played) board.undo();
        return is_played;
    };
    int kos = 0;
    BOOST_TEST_REQUIRE(is_legal({kPass, color}));
    for (const Point point : naive.points()) {
        const std::uint8_t faults = NaiveBoard(naive).play({point, color}).faults;
        BOOST_TEST_REQUIRE(is_legal({point, color}) == (faults == 0));
        BOOST_TEST_REQUIRE(is_legal({point, color}, false) == (faults == 0 || faults == Step::ko));
        if (faults == Step::ko) ++kos;
    }
    return kos;
}

BOOST_AUTO_TEST_CASE(a_move_is_legal_if_playing_it_shows_no_fault) {
    RandomGames random(16);
    int kos = 0;
    for (int game = 0; game < 60; ++game) {
        Trial trial = make_trial(random, {1 + random.below(5), 1 + random.below(5)}, 60);
        Board board(trial.start);
        for (const Move move : trial.moves) {
            play(board, move);
            trial.naive.play(move);
            for (const Color color : kColors) kos += check_legality(board, trial.naive, color);
        }
    }
    BOOST_TEST(kos > 10);
}

BOOST_AUTO_TEST_CASE(a_copy_of_a_board_goes_its_own_way) {
    RandomGames random(17);
    Board assigned;
    for (int game = 0; game < 40; ++game) {
        const Size size{2 + random.below(8), 2 + random.below(8)};
        Trial trial = make_trial(random, size, 40);
        Board board(trial.start);
        for (const Move move : trial.moves) {
            assigned = board;
            Board reloaded(board.position());
            NaiveBoard branch = trial.naive;
            for (const Move other : random.moves(size, 4)) {
                const Step expected = branch.play(other);
                BOOST_TEST_REQUIRE((play(assigned, other) == expected));
                BOOST_TEST_REQUIRE((play(reloaded, other) == expected));
            }
            BOOST_TEST_REQUIRE((chains_of(assigned) == branch.chains() && assigned.census() == branch.census()));
            BOOST_TEST_REQUIRE((play(board, move) == trial.naive.play(move)));
        }
        BOOST_TEST((chains_of(board) == trial.naive.chains()));
    }
}

BOOST_AUTO_TEST_CASE(undo_takes_tried_moves_back_and_the_hash_follows_the_stones) {
    on_every_size([](const Trial& trial, RandomGames& random) {
        Board board(trial.start);
        std::vector<Board> earlier;
        const auto take_back = [&] {
            board.undo();
            BOOST_TEST_REQUIRE((board.position() == earlier.back().position() && board.is_consistent()));
            BOOST_TEST_REQUIRE(board.hash() == earlier.back().hash());
            earlier.pop_back();
        };
        for (const Move move : trial.moves) {
            const Position before = board.position();
            Board plain(before);
            const bool is_legal = play(plain, move).faults == 0;
            BOOST_TEST_REQUIRE(board.try_move(move) == is_legal);
            BOOST_TEST_REQUIRE((board.position() == (is_legal ? plain.position() : before)));
            if (!is_legal) continue;
            earlier.emplace_back(before);
            BOOST_TEST_REQUIRE((board.hash() == earlier.back().hash()) == (board.position().stones == before.stones));
            while (!earlier.empty() && random.below(4) == 0) take_back();
        }
        while (!earlier.empty()) take_back();
    });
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
