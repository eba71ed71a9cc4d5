#include "go/board.hpp"
#include "go/kernel.hpp"
#include "text/ascii.hpp"

#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(rules_test)

/// Rows are parted by blanks. X and O are stones; x or o, if there is one, is the move.
Position drawn(std::string_view rows, Move& move) {
    const std::vector<std::string_view> lines = split(rows, ' ');
    Position position{{static_cast<int>(lines.front().size()), static_cast<int>(lines.size())}};
    for (int row = 0; row < position.size.height; ++row) {
        for (int col = 0; col < position.size.width; ++col) {
            const char sign = lines[static_cast<std::size_t>(row)][static_cast<std::size_t>(col)];
            const Color color = sign == 'X' || sign == 'x' ? Color::black : Color::white;
            if (is_upper(sign)) position.stones[color].insert(Point::at(row, col));
            if (is_lower(sign)) move = {Point::at(row, col), color};
        }
    }
    return position;
}

struct Expected {
    int black = 0;
    int white = 0;
    int captured = 0;
    int faults = 0;
};

void expect(std::string_view before, std::string_view after, Expected expected) {
    for (const Kernel& kernel : available_kernels()) {
        BOOST_TEST_INFO_SCOPE(kernel.name);
        Node node;
        Position position = drawn(before, node.move);
        Step step;
        kernel.play(position, {&node, 1}, 0, &step, nullptr);
        BOOST_TEST((position.stones == drawn(after, node.move).stones));
        BOOST_TEST(step.liberties[Color::black] == expected.black);
        BOOST_TEST(step.liberties[Color::white] == expected.white);
        BOOST_TEST(step.captured == expected.captured);
        BOOST_TEST(step.faults == expected.faults);
    }
}

// clang-format off
BOOST_AUTO_TEST_CASE(a_point_counts_once_for_each_colour) {
    expect("X.x "
           ".O. "
           "...", "X.X "
                  ".O. "
                  "...", {.black = 3, .white = 4});
}

BOOST_AUTO_TEST_CASE(a_move_takes_every_chain_that_it_leaves_without_a_liberty) {
    expect("OxOO "
           "X.XX", ".X.. "
                   "X.XX", {.black = 4, .white = 0, .captured = 3});
}

BOOST_AUTO_TEST_CASE(the_enemy_is_taken_first) {
    expect("xOX "
           "OX. "
           "X..", "X.X "
                  ".X. "
                  "X..", {.black = 4, .white = 0, .captured = 2});
}

BOOST_AUTO_TEST_CASE(suicide_removes_the_whole_chain) {
    expect("OoX "
           "XX.", "..X "
                  "XX.", {.black = 3, .white = 0, .faults = Step::suicide});
}

BOOST_AUTO_TEST_CASE(a_dead_chain_stays_until_a_move_touches_it) {
    expect("OX.. "
           "X..x", "OX.. "
                   "X..X", {.black = 4, .white = 0});
}

BOOST_AUTO_TEST_CASE(rows_do_not_wrap_round) {
    expect("..................X "
           "o..................", "..................X "
                                  "O..................", {.black = 2, .white = 2});
}
// clang-format on

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
