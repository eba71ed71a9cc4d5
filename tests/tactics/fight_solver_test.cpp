#include "tactics/fight_solver.hpp"
#include "go/notation.hpp"
#include "support/in_process.hpp"
#include "support/random_games.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <map>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(fight_solver_test)

/// Tries every legal move, to a depth, under the simple ko rule.
class ExhaustiveSearch {
public:
    ExhaustiveSearch(const Position& position, Point target)
        : board_(position), target_(target), owner_(position.at(target)) {}

    bool takes(Color mover, int depth) {  // NOLINT(misc-no-recursion)
        if (board_.at(target_) != owner_) return true;
        if (depth == 0 || board_.count_liberties(board_.chain_at(target_), 5) == 5) return false;
        const Position position = board_.position();
        const std::tuple key(board_.hash(), position.ko_stone, mover, depth);
        if (const auto known = known_.find(key); known != known_.end()) return known->second;
        std::vector<Point> moves = position.empty_points().points();
        moves.push_back(kPass);
        const bool attacks = mover != owner_;
        bool wins = false;
        for (const Point point : moves) {
            if (wins || !board_.try_move({point, mover})) continue;
            wins = takes(opponent(mover), depth - 1) == attacks;
            board_.undo();
        }
        return known_[key] = wins == attacks;
    }

private:
    Board board_;
    Point target_;
    Color owner_;
    std::map<std::tuple<std::uint64_t, Point, Color, int>, bool> known_;
};

Position position_after(Size size, std::span<const Move> moves) {
    Board board(Position{size});
    for (const Move move : moves) {
        Step step{.move = move};
        board.play(step);
    }
    Position position = board.position();
    position.ko_stone = kPass;
    return position;
}

/// The first stones of the chains that have two stones or more, and fewer than five liberties.
std::vector<Point> weak_chains(const Position& position) {
    const Board board(position);
    std::vector<Point> stones;
    for (const Chain& chain : board.chain_slots()) {
        if (chain.stones() > 1 && board.count_liberties(chain) < 5) stones.push_back(chain.first_stone());
    }
    return stones;
}

BOOST_AUTO_TEST_CASE(on_small_boards_it_agrees_with_an_exhaustive_search) {
    constexpr Effort kDeep{.least_level = 3, .most_level = 5, .positions = 30'000, .positions_above_least = 3'000};
    RandomGames random(5);
    FightSolver solver;
    std::map<Verdict, int> verdicts;
    for (int round = 0; round < 150; ++round) {
        const Size size{3 + random.below(2), 3};
        const Position position = position_after(size, random.moves(size, 9 + random.below(8), true));
        if (position.empty_points().count() > 5) continue;
        for (const Point stone : weak_chains(position)) {
            for (const Color first : kColors) {
                const Verdict verdict = solver.read(position, {stone, first}, kDeep).verdict;
                ++verdicts[verdict];
                if (verdict != Verdict::works && verdict != Verdict::fails) continue;
                const bool says_taken = (verdict == Verdict::works) == (first != position.at(stone));
                BOOST_TEST(ExhaustiveSearch(position, stone).takes(first, says_taken ? 15 : 8) == says_taken,
                           "round " << round << ", row " << int{stone.row} << ", column " << int{stone.col});
            }
        }
    }
    BOOST_TEST(verdicts[Verdict::works] > 50);
    BOOST_TEST(verdicts[Verdict::fails] > 50);
    BOOST_TEST(verdicts[Verdict::unknown] == 0);
}

BOOST_AUTO_TEST_CASE(turning_the_board_or_swapping_the_colours_changes_no_verdict) {
    constexpr Effort kSmall{.least_level = 1,
                            .most_level = 2,
                            .positions = 150,
                            .positions_above_least = 150};  // so that the budget decides some, too
    RandomGames random(6);
    FightSolver solver;
    std::map<Verdict, int> verdicts;
    for (int round = 0; round < 25; ++round) {
        const Size size{7, 6};
        const Position position = position_after(size, random.moves(size, 30, true));
        for (const Point stone : weak_chains(position)) {
            const Color first = kColors[std::size_t(random.below(2))];
            const Symmetry symmetry = kSymmetries[std::size_t(random.below(8))];
            Position turned{symmetry.apply(size)};
            position.all_stones().for_each(
                [&](Point point) { turned.stones[opponent(position.at(point))].insert(symmetry.apply(point, size)); });
            const Verdict verdict = solver.read(position, {stone, first}, kSmall).verdict;
            ++verdicts[verdict];
            BOOST_TEST((solver.read(turned, {symmetry.apply(stone, size), opponent(first)}, kSmall).verdict == verdict),
                       "round " << round);
        }
    }
    BOOST_TEST(verdicts.size() >= 3U);
}

BOOST_AUTO_TEST_CASE(mirroring_a_game_changes_none_of_its_races) {
    RandomGames random(7);
    std::size_t races = 0;
    for (int round = 0; round < 30; ++round) {
        const Size size{9, 9};
        const std::vector<Move> moves = random.moves(size, 110, true);
        const auto races_under = [&](Symmetry symmetry) {
            std::string game = "(;SZ[9]";
            for (const auto [point, color] : moves) {
                const Point turned = point == kPass ? kPass : symmetry.apply(point, size);
                game += fmt::format(";{}[{}]", color_letter(color), sgf_point(turned));
            }
            const std::string columns = "move,black_stones,white_stones,shared,black_first,white_first,taken,end_move";
            return rows("races", game + ")", {"-c", columns, "--order-by", columns});
        };
        const std::string original = races_under(kSymmetries[0]);
        races += original.empty() ? 0 : 1;
        BOOST_TEST(races_under(kSymmetries[1 + (std::size_t(round) % 7)]) == original, "round " << round);
    }
    BOOST_TEST(races >= 8U);
}

/// White has an eye of `eye` points with one black stone on its vital point, and Black `outside` plain liberties.
RaceAnswer::Winner eye_against_outside(std::span<const Point> eye, int outside, Color first) {
    Position position{{19, 12}};
    position.set_up({{}, position.size.last_point()}, Color::black);
    position.set_up({Point::at(1, 1), Point::at(5, 5)}, Color::white);
    for (const Point point : eye) position.set_up({point, point}, point == eye.front() ? Color::black : Color::none);
    // Black's liberties lie along a white wall that has two eyes.
    position.set_up({Point::at(8, 0), position.size.last_point()}, Color::white);
    position.set_up({Point::at(7, 0), Point::at(7, outside - 1)}, Color::none);
    for (const Point point : {Point::at(10, 1), Point::at(10, 3)}) position.set_up({point, point}, Color::none);
    return FightSolver().read_race(position, {{Point::at(0, 0), Point::at(1, 1)}}, first, FightSolver::kForRace).winner;
}

BOOST_AUTO_TEST_CASE(large_eyes_are_worth_three_five_eight_and_twelve_moves) {
    const std::array eye{Point::at(3, 3), Point::at(3, 2), Point::at(2, 3),
                         Point::at(3, 4), Point::at(2, 2), Point::at(4, 3)};
    for (const auto& [size, worth] : {std::pair(3U, 3), {4U, 5}, {5U, 8}, {6U, 12}}) {
        for (const Color first : kColors) {
            const auto starter = static_cast<RaceAnswer::Winner>(first);
            BOOST_TEST((eye_against_outside(std::span(eye).first(size), worth - 1, first) == starter),
                       "an eye of " << size);
        }
    }
}

/// The eye is a rabbity six with three black stones in it. White takes the point that Black needs for a bulky five.
BOOST_AUTO_TEST_CASE(an_eyes_owner_can_prevent_the_nakade) {
    const auto eye = [](std::initializer_list<Point> points) {
        EyeSpace space{};
        for (const Point point : points) space.push_back(point);
        return space;
    };
    const EyeSpace six =
        eye({Point::at(0, 1), Point::at(0, 2), Point::at(1, 0), Point::at(1, 1), Point::at(1, 2), Point::at(2, 1)});
    BOOST_TEST(can_fill_to_nakade(six, six.without(Point::at(1, 1))));
    BOOST_TEST(!can_fill_to_nakade(six, eye({Point::at(0, 1), Point::at(1, 0), Point::at(2, 1)})));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
