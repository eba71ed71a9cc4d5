#include "support/in_process.hpp"
#include "support/sketch.hpp"
#include "tactics/ladder.hpp"

#include <boost/test/unit_test.hpp>

#include <map>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(ladders_test)

using Game = SketchedGame;
using Group = Sketch::Group;

// NOLINTBEGIN(misc-no-recursion): each function is the definition of one side's turn

bool attacker_catches(const Sketch& sketch, Point stone, const Sketch& before);

/// A move is illegal if it is suicide, or if it brings back the position before the last move.
bool is_legal(const Sketch& after, Point point, const Sketch& before) {
    return after.at(point) != Color::none && after.signs() != before.signs();
}

bool owner_escapes(const Sketch& sketch, Point stone, const Sketch& before) {
    const Group group = sketch.group_at(stone);
    if (group.liberties.size() >= 2) return true;
    std::vector<Point> tries = group.liberties;
    for (const Point enemy : group.enemies) {
        const std::vector<Point> liberties = sketch.group_at(enemy).liberties;
        if (liberties.size() == 1 && std::ranges::count(tries, liberties[0]) == 0) tries.push_back(liberties[0]);
    }
    bool escapes = false;
    for (const Point point : tries) {
        Sketch after = sketch;
        after.play({point, group.color});
        escapes = escapes || (is_legal(after, point, before) && !attacker_catches(after, stone, sketch));
    }
    return escapes;
}

bool takes_ko(const Sketch& after, Point point, std::size_t taken) {
    const Group group = after.group_at(point);
    return taken == 1 && group.stones.size() == 1 && group.liberties.size() == 1;
}

bool attacker_catches(const Sketch& sketch, Point stone, const Sketch& before) {
    const Group group = sketch.group_at(stone);
    if (group.liberties.size() != 2) return group.liberties.size() < 2;
    bool catches = false;
    for (const Point point : group.liberties) {
        Sketch after = sketch;
        const std::size_t taken = after.play({point, opponent(group.color)});
        catches = catches || (is_legal(after, point, before) && !takes_ko(after, point, taken) &&
                              !owner_escapes(after, stone, sketch));
    }
    return catches;
}

// NOLINTEND(misc-no-recursion)

std::string_view naive_ladder(const Sketch& sketch, const Group& group) {
    const Point stone = group.stones.front();
    if (group.liberties.size() == 1) return owner_escapes(sketch, stone, sketch) ? "escapes" : "caught";
    if (group.liberties.size() == 2) return attacker_catches(sketch, stone, sketch) ? "caught" : "escapes";
    return "";
}

/// Our verdict on the chain of the stone that is drawn as `@`, which is white. It must be the same in all sixteen ways.
std::string ladder_in(std::string picture) {
    const std::size_t index = without_blanks(picture).find('@');
    std::ranges::replace(picture, '@', 'O');
    const Game drawn = Game::drawn(picture);
    const Point stone =
        Point::at(static_cast<int>(index) / drawn.size.width, static_cast<int>(index) % drawn.size.width);
    std::string verdict;
    for (unsigned way = 0; way < Game::kWays; ++way) {
        const Game game = drawn.turned(way);
        const Sketch sketch = game.positions().front();
        const Group group = sketch.group_at(Game::turned_point(stone, drawn.size, way));
        const std::string ours =
            rows("chains -c ladder -f tsv", game.sgf(),
                 {fmt::format("--where=point = '{}'", point_name(group.stones.front(), game.size))});
        if (way == 0) verdict = ours;
        BOOST_TEST(ours == verdict);
    }
    return verdict;
}

BOOST_AUTO_TEST_CASE(a_ladder_runs_to_the_edge) {
    BOOST_TEST(ladder_in(R"(
        . X X . . . .
        X @ . . . . .
        . X . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .)") == "caught");
}

BOOST_AUTO_TEST_CASE(a_stone_in_its_path_breaks_it) {
    BOOST_TEST(ladder_in(R"(
        . X X . . . .
        X @ . . . . .
        . X . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . O .
        . . . . . . .)") == "escapes");
}

BOOST_AUTO_TEST_CASE(the_attacker_picks_the_side_without_a_breaker) {
    BOOST_TEST(ladder_in(R"(
        . . . . . . . .
        . . . . . . O .
        . . . . . . . .
        . . X X . . . .
        . . X @ . . . .
        . . . . X . . .
        . . . . . . . .
        . . . . . . . .)") == "caught");
}

BOOST_AUTO_TEST_CASE(a_ladder_turns_at_the_attackers_stones) {
    // The wall leads the chase away from the breaker.
    BOOST_TEST(ladder_in(R"(
        . X X . . . . . .
        X @ . . . . . . .
        . X . . X . . . .
        . . . . X . . . .
        . . . . X . . . .
        . . . . X . . . .
        . . . . . . O . .
        . . . . . . . . .)") == "caught");
}

BOOST_AUTO_TEST_CASE(a_capture_breaks_out) {
    BOOST_TEST(ladder_in(R"(
        . X X . . . .
        X @ . . . . .
        O X . . . . .
        O O . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .)") == "escapes");
}

BOOST_AUTO_TEST_CASE(a_capture_that_is_a_snapback_saves_nothing) {
    BOOST_TEST(ladder_in(R"(
        X . X . .
        @ O X . .
        X X X . .
        . . . . .)") == "caught");
}

BOOST_AUTO_TEST_CASE(a_ladder_that_hangs_on_a_ko_does_not_work) {
    // At A4 Black would have no liberty, so the only atari is to take the ko at C4.
    BOOST_TEST(ladder_in(R"(
        . @ . O X .
        O O O X X .
        X X X X . .
        . . . . . .)") == "escapes");
    // Here Black connects at C4, which is no ko.
    BOOST_TEST(ladder_in(R"(
        . @ . X X .
        O O O X X .
        X X X X . .
        . . . . . .)") == "caught");
}

BOOST_AUTO_TEST_CASE(three_liberties_are_no_ladder) { BOOST_TEST(ladder_in(". @ .\n. . .") == ""); }

BOOST_AUTO_TEST_CASE(a_ladder_crosses_the_largest_board) {
    Game game = Game::drawn(". X X\nX O .\n. X .");
    game.size = {kMaxLines, kMaxLines};
    BOOST_TEST(rows("chains -c ladder -w color='W'", game.sgf()) == "caught");
    game.nodes[0].setup.push_back({{50, 50}, Color::white});
    BOOST_TEST(rows("chains -c ladder -w color='W' --max-liberties 1", game.sgf()) == "escapes");
}

std::vector<Game> legal_games(unsigned seed) {
    RandomGames random(seed);
    std::vector<Game> games;
    for (const Size size :
         {Size{3, 3}, Size{4, 4}, Size{5, 4}, Size{5, 5}, Size{6, 6}, Size{7, 7}, Size{12, 2}, Size{9, 9}, Size{21, 5}})
        games.push_back(Game::of(size, random.moves(size, 90, true)));
    return games;
}

/// Compares a table with what is expected of it, and returns its cells, counted by their text.
std::map<std::string, int> check_table(std::string_view words, const Game& game,
                                       const std::vector<std::string>& expected) {
    const std::vector<std::string> ours = lines_below_header(tally(words, game.sgf()).output);
    BOOST_TEST_CONTEXT(game.sgf()) { BOOST_TEST_REQUIRE(ours == expected, boost::test_tools::per_element()); }
    std::map<std::string, int> cells;
    for (const std::string& row : ours) {
        for (const std::string_view cell : split(row, ',')) ++cells[std::string(cell)];
    }
    return cells;
}

std::string naive_captured_at(const std::vector<Sketch>& positions, std::size_t move, const Group& group) {
    while (move < positions.size() && positions[move].at(group.stones.front()) == group.color) ++move;
    return move == positions.size() ? "" : fmt::to_string(move);
}

BOOST_AUTO_TEST_CASE(random_chains_have_the_ladders_and_fates_of_a_naive_reading) {
    std::map<std::string, int> seen;
    for (const Game& game : legal_games(41)) {
        const std::vector<Sketch> positions = game.positions();
        std::vector<std::string> expected;
        for (std::size_t move = 0; move < positions.size(); ++move) {
            for (const Group& group : positions[move].groups()) {
                const std::string end = naive_captured_at(positions, move, group);
                seen["captured"] += end.empty() ? 0 : 1;
                expected.push_back(fmt::format("{},{},{},{}", move, point_name(group.stones.front(), game.size),
                                               naive_ladder(positions[move], group), end));
            }
        }
        for (const auto& [cell, count] : check_table("chains -m 0- -c move,point,ladder,captured_at", game, expected))
            seen[cell] += count;
    }
    for (const char* word : {"caught", "escapes", "captured"}) BOOST_TEST(seen[word] > 500, word);
}

/// One atari, followed from its start to its end with all positions at hand.
struct Story {
    Point point;
    std::size_t over;  ///< the first move after which it no longer runs
    std::string row;
};

std::string_view naive_cause(const Game& game, const std::vector<Sketch>& positions, std::size_t start,
                             const Group& group) {
    const Move move = game.nodes[start].move;
    if (start == 0) return "setup";
    if (move.color != group.color) return "attack";
    const std::size_t taken = Sketch(positions[start - 1]).play(move);
    return group.holds(move.point) && takes_ko(positions[start], move.point, taken) ? "ko" : "self";
}

/// The first rescue of the group in the position before this move, unless there is none or the move is one.
std::optional<Point> naive_missed_rescue(const Game& game, const std::vector<Sketch>& positions, std::size_t move,
                                         const Group& group) {
    std::vector<Point> rescues;
    for_each_point(game.size, [&](Point point) {
        Sketch after = positions[move - 1];
        if (after.at(point) != Color::none) return;
        after.play({point, group.color});
        if (is_legal(after, point, positions[std::max<std::size_t>(move, 2) - 2]) &&
            !attacker_catches(after, group.stones.front(), positions[move - 1]))
            rescues.push_back(point);
    });
    if (rescues.empty() || std::ranges::count(rescues, game.nodes[move].move.point) > 0) return std::nullopt;
    return rescues.front();
}

Story follow(const Game& game, const std::vector<Sketch>& positions, std::size_t start, const Group& first) {
    const Point point = first.stones.front();
    Group last = first;
    std::string end = "open,";
    int times = 1;
    int ignored = 0;
    int spared = 0;
    std::size_t move = start + 1;
    std::string chance = ",";
    for (; move < positions.size(); ++move) {
        const bool may_rescue = last.liberties.size() == 1 && game.nodes[move].move.color == first.color;
        if (const auto rescue = may_rescue ? naive_missed_rescue(game, positions, move, last) : std::nullopt)
            chance = fmt::format("{},{}", move, point_name(*rescue, game.size));
        if (positions[move].at(point) != first.color) {
            end = fmt::format("captured,{}", move);
            break;
        }
        const Group now = positions[move].group_at(point);
        const bool is_free = now.liberties.size() > 1;
        if (last.liberties.size() > 1) {
            if (is_free) break;
            ++times;
        } else if (game.nodes[move].move.color != first.color) {
            ++spared;
        } else if (!is_free && now.stones == last.stones) {
            ++ignored;
        }
        end = is_free ? fmt::format("escaped,{}", move) : "open,";
        last = now;
    }
    return {point, move,
            fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}", start, color_letter(first.color),
                        point_name(point, game.size), first.stones.size(), naive_cause(game, positions, start, first),
                        naive_ladder(positions[start], first), end, last.stones.size(), times, ignored, spared,
                        end.starts_with("captured") ? chance : ",")};
}

std::vector<std::string> naive_ataris(const Game& game) {
    const std::vector<Sketch> positions = game.positions();
    std::vector<Story> stories;
    std::vector<std::string> table;
    for (std::size_t move = 0; move < positions.size(); ++move) {
        for (const Group& group : positions[move].groups()) {
            const auto runs_in_it = [&](const Story& story) { return story.over > move && group.holds(story.point); };
            if (group.liberties.size() != 1 || std::ranges::any_of(stories, runs_in_it)) continue;
            stories.push_back(follow(game, positions, move, group));
            table.push_back(stories.back().row);
        }
    }
    return table;
}

BOOST_AUTO_TEST_CASE(random_ataris_run_as_in_a_naive_reading) {
    std::map<std::string, int> seen;
    for (const unsigned seed : {42U, 43U, 44U}) {
        for (Game& game : legal_games(seed)) {
            // The first moves become setup, so that some games start in atari.
            const Sketch start = game.positions()[20];
            game.nodes.erase(game.nodes.begin() + 1, game.nodes.begin() + 21);
            for (const Group& group : start.groups()) {
                for (const Point stone : group.stones) game.nodes[0].setup.push_back({stone, group.color});
            }
            constexpr std::string_view kWords =
                "ataris -c move,color,point,stones,cause,ladder,outcome,end_move,end_stones,times,ignored,spared,"
                "last_chance,rescue";
            for (const auto& [cell, count] : check_table(kWords, game, naive_ataris(game))) seen[cell] += count;
        }
    }
    for (const char* word : {"attack", "ko", "self", "setup", "captured", "escaped", "open", "caught", "escapes"})
        BOOST_TEST(seen[word] > 5, word);
}

BOOST_AUTO_TEST_CASE(a_long_reading_is_kept_only_while_nothing_touches_it) {
    RandomGames random(45);
    int changes = 0;
    for (int round = 0; round < 20; ++round) {
        Game game = Game::drawn(". X X\nX O .\n. X .");
        game.size = {19, 19};
        Board board(Position{game.size});
        for (const auto& [point, color] : game.nodes[0].setup) board.try_move({point, color});
        LadderReader kept;
        kept.begin_game();
        Ladder last = Ladder::caught;
        for (int move = 0; move < 80; ++move) {
            const Move next{random.point({16, 16}) + Point{3, 3}, move % 4 == 0 ? Color::white : Color::black};
            board.try_move(next);
            LadderReader fresh;
            fresh.begin_game();
            const Ladder verdict = fresh.read(board, board.chain_at({1, 1}));
            BOOST_TEST_REQUIRE((kept.read(board, board.chain_at({1, 1})) == verdict));
            changes += std::exchange(last, verdict) != verdict ? 1 : 0;
        }
    }
    BOOST_TEST(changes > 15);
}

BOOST_AUTO_TEST_CASE(a_whole_ladder_is_one_row) {
    BOOST_TEST(rows("ataris -c move,point,stones,cause,ladder,outcome,end_move,end_stones,times -w color='W'",
                    "(;SZ[5]AB[ba][ca][ab]AW[bb];B[bc];W[cb];B[db];W[cc];B[cd];W[dc];B[dd];W[ec];B[ed];W[eb];B[ea])") ==
               "1,B4,1,attack,caught,captured,11,6,5");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
