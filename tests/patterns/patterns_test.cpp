#include "go/board.hpp"
#include "support/shell.hpp"
#include "support/sketch.hpp"

#include <fmt/ranges.h>
#include <boost/test/unit_test.hpp>

#include <map>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(patterns_test)

using Game = SketchedGame;

struct Shape {
    Size size;
    std::string signs;  ///< in reading order
    std::string edges;  ///< of t, b, l and r

    [[nodiscard]] std::string diagram() const {
        const auto edge = [&](std::string_view side, std::string_view text) {
            return contains(edges, side) ? text : "";
        };
        const auto width = static_cast<std::size_t>(size.width);
        std::string text(edge("t", "$$ ---\n"));
        for (std::size_t at = 0; at < signs.size(); at += width)
            text +=
                fmt::format("$$ {}{}{}\n", edge("l", "| "), fmt::join(signs.substr(at, width), " "), edge("r", " |"));
        return text.append(edge("b", "$$ ---\n"));
    }
};

/// A shape that lies on a board, in one of the sixteen ways.
struct Placement {
    Size size;
    unsigned way;
    Region region;

    [[nodiscard]] Point on_board(Point point) const { return region.top_left + Game::turned_point(point, size, way); }
};

/// Each is an index into a sketch's signs, and the signs that may stand there.
using Demands = std::vector<std::pair<std::size_t, std::string_view>>;

Demands demands_of(const Shape& shape, const Placement& placement, Size board) {
    constexpr std::string_view kSigns = "XOxo.";
    constexpr std::array<std::string_view, 5> kAllowed{"X", "O", "X.", "O.", "."};
    Demands demands;
    for_each_point(shape.size, [&](Point point) {
        std::size_t sign = kSigns.find(shape.signs[shape.size.index_of(point)]);
        if (sign == std::string_view::npos) return;
        if (Game::swaps_colors(placement.way) && kSigns[sign] != '.') sign ^= 1U;
        demands.emplace_back(board.index_of(placement.on_board(point)), kAllowed[sign]);
    });
    std::ranges::sort(demands);
    return demands;
}

/// At an edge, one step out of the shape is a step off the board.
bool meets_edges(const Shape& shape, const Placement& placement, Size board) {
    const std::array beyond{Point::at(-1, 0), Point::at(shape.size.height, 0), Point::at(0, -1),
                            Point::at(0, shape.size.width)};
    return std::ranges::none_of(shape.edges, [&](char side) {
        return board.contains(placement.on_board(beyond[std::string_view("tblr").find(side)]));
    });
}

/// Tries every way at every place in every position.
class NaiveSearch {
public:
    NaiveSearch(const Shape& shape, Size board) {
        for (unsigned way = 0; way < Game::kWays; ++way) {
            const Point span = Game::turned_size(shape.size, way).last_point();
            for_each_point(board, [&](Point origin) {
                const Placement placement{shape.size, way, {origin, origin + span}};
                if (!board.contains(origin + span) || !meets_edges(shape, placement, board)) return;
                std::vector<Placement>& alike = ways_[demands_of(shape, placement, board)];
                if (!alike.empty() && alike.front().region != placement.region) has_plain_regions_ = false;
                alike.push_back(placement);
            });
        }
    }

    /// Where a rim of `?` lets one way lie in several regions, any of them is right.
    [[nodiscard]] std::string_view columns() const {
        return has_plain_regions_ ? "game,move,swapped,region,next_move,next_color,next_row,next_col"
                                  : "game,move,swapped";
    }

    void search(const Game& game, std::size_t number) {
        const std::vector<Sketch> positions = game.positions();
        for (const auto& [demands, placements] : ways_) {
            const std::size_t move = first_match(demands, positions);
            if (move == positions.size()) continue;
            hits.push_back(fmt::format("{},{},{:d}{}", number, move, Game::swaps_colors(placements.front().way),
                                       has_plain_regions_ ? region_and_next(game, move, placements) : ""));
            const auto stones = [&](std::size_t at) { return -std::ranges::count(positions[at].signs(), '.'); };
            if (!game.nodes[move].setup.empty()) {
                ++by_setup;
            } else if (move > 0 && stones(move) <= stones(move - 1)) {
                ++by_capture;
            }
        }
    }

    std::vector<std::string> hits;
    int by_setup = 0;
    int by_capture = 0;

private:
    static std::size_t first_match(const Demands& demands, const std::vector<Sketch>& positions) {
        for (std::size_t move = 0; move < positions.size(); ++move) {
            const char* const signs = positions[move].signs().data();
            const auto* demand = demands.data();
            const auto* const end = demand + demands.size();
            while (demand != end && demand->second.find(signs[demand->first]) != std::string_view::npos) ++demand;
            if (demand == end) return move;
        }
        return positions.size();
    }

    static std::string region_and_next(const Game& game, std::size_t move, const std::vector<Placement>& placements) {
        const Region region = placements.front().region;
        const bool is_swapped = Game::swaps_colors(placements.front().way);
        const std::string name =
            fmt::format(",{}:{}", point_name(region.top_left, game.size), point_name(region.bottom_right, game.size));
        std::size_t next = move + 1;
        while (next < game.nodes.size() && !region.contains(game.nodes[next].move.point)) ++next;
        if (next == game.nodes.size()) return name + ",,,,";
        const Move played = game.nodes[next].move;
        Point first = kPass;
        for (const Placement& placement : placements) {
            if (Game::swaps_colors(placement.way) != is_swapped) continue;
            for_each_point(placement.size, [&](Point point) {
                if (placement.on_board(point) == played.point) first = std::min(first, point);
            });
        }
        return fmt::format("{},{},{},{},{}", name, next,
                           color_letter(is_swapped ? opponent(played.color) : played.color), first.row, first.col);
    }

    std::map<Demands, std::vector<Placement>> ways_;
    bool has_plain_regions_ = true;
};

template <class List>
auto one_from(RandomGames& random, const List& list) {
    return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
}

/// With setup at the root and on the way, and a few illegal moves.
Game random_game(RandomGames& random, Size size) {
    Game game = Game::of(size, random.moves(size, 70));
    game.info = one_from(random, std::array{"RE[B+R]", "RE[W+2.5]", "RE[0]", ""});
    for (Game::Node& node : game.nodes) {
        if (random.below(node.move.exists() ? 12 : 2) != 0) continue;
        const Point point = size.last_point() - random.point({std::min(size.width, 5), std::min(size.height, 5)});
        if (point != node.move.point) node.setup.push_back({point, static_cast<Color>(random.below(3))});
    }
    game.nodes[1].setup.clear();  // it would be part of row 0
    return game;
}

/// A part of one of the game's positions, so that it is sure to be found.
Shape random_shape(RandomGames& random, const Game& game) {
    const Size board = game.size;
    const std::vector<Sketch> positions = game.positions();
    while (true) {
        const Sketch sketch = one_from(random, positions);
        const bool is_whole = random.below(12) == 0;
        const Point span =
            is_whole ? board.last_point() : random.point({std::min(board.width, 4), std::min(board.height, 4)});
        const Point slack = random.point({std::min(board.width - span.col, 4), std::min(board.height - span.row, 4)});
        const Point origin = board.last_point() - span - slack;
        Shape shape{{span.col + 1, span.row + 1}, "", ""};
        for_each_point(shape.size, [&](Point point) {
            const Color color = sketch.at(origin + point);
            const std::string_view loose = color == Color::none ? "?xo" : (color == Color::black ? "?x" : "?o");
            shape.signs += random.below(5) == 0 ? one_from(random, loose) : sign_of(color);
        });
        for (const auto& [side, is_edge] :
             {std::pair('t', origin.row == 0), {'b', slack.row == 0}, {'l', origin.col == 0}, {'r', slack.col == 0}}) {
            if (is_edge && random.below(3) != 0) shape.edges += side;
        }
        if (shape.signs.find_first_of("XO") != std::string::npos) return shape;
    }
}

class Collection {
public:
    explicit Collection(const std::vector<Game>& games) {
        std::string text;
        for (const Game& game : games) text += game.sgf();
        shell_.write("games.sgf", text);
    }

    [[nodiscard]] std::vector<std::string> table(std::string_view command, const Shape& shape, std::string_view columns,
                                                 std::string_view kernel = "") const {
        shell_.write("shape.txt", shape.diagram());
        const Shell::Result result = shell_.run(fmt::format(
            "SGFTALLY_KERNEL={} sgftally {} -q -f csv --pattern shape.txt -c {} games.sgf", kernel, command, columns));
        BOOST_TEST_REQUIRE(result.status == 0, shape.diagram() << result.errors);
        return lines_below_header(result.output);
    }

private:
    Shell shell_;
};

std::vector<Game> random_games(RandomGames& random, Size size, int count) {
    std::vector<Game> games;
    while (std::ssize(games) < count) games.push_back(random_game(random, size));
    return games;
}

NaiveSearch check_hits(const std::vector<Game>& games, const Shape& shape) {
    NaiveSearch naive(shape, games.front().size);
    for (std::size_t i = 0; i < games.size(); ++i) naive.search(games[i], i + 1);
    std::ranges::sort(naive.hits);
    const Collection collection(games);
    for (const Kernel& kernel : available_kernels()) {
        std::vector<std::string> found = collection.table("find", shape, naive.columns(), kernel.name);
        std::ranges::sort(found);
        BOOST_TEST_CONTEXT(kernel.name << " on " << size_name(games.front().size) << ":\n" << shape.diagram()) {
            BOOST_TEST_REQUIRE(found == naive.hits, boost::test_tools::per_element());
        }
    }
    return naive;
}

BOOST_AUTO_TEST_CASE(random_shapes_are_found_where_a_naive_search_finds_them) {
    RandomGames random(21);
    std::size_t hits = 0;
    int by_setup = 0;
    int by_capture = 0;
    for (const auto& [size, shapes] : {std::pair(Size{4, 4}, 8),
                                       {{5, 5}, 8},
                                       {{7, 3}, 8},
                                       {{1, 9}, 4},
                                       {{9, 9}, 6},
                                       {{19, 19}, 3},
                                       {{52, 4}, 2},
                                       {{21, 33}, 1}}) {
        const std::vector<Game> games = random_games(random, size, size.fits(9) ? 4 : 2);
        for (int round = 0; round < shapes; ++round) {
            const NaiveSearch naive = check_hits(games, random_shape(random, games.front()));
            BOOST_TEST(!naive.hits.empty());
            hits += naive.hits.size();
            by_setup += naive.by_setup;
            by_capture += naive.by_capture;
        }
    }
    BOOST_TEST(hits > 1000U);
    BOOST_TEST(by_setup > 20);
    BOOST_TEST(by_capture > 20);
}

BOOST_AUTO_TEST_CASE(a_symmetric_shape_is_one_way_at_each_place) {
    RandomGames random(22);
    const std::vector<Game> games = random_games(random, {6, 5}, 8);
    for (const Shape& shape : {Shape{{2, 2}, "XOOX", ""}, Shape{{3, 3}, "?X?X.X?X?", ""}, Shape{{3, 1}, "X.O", ""},
                               Shape{{2, 2}, ".XX?", "tl"}, Shape{{3, 2}, "oXo?.?", "t"}, Shape{{3, 1}, "XX?", ""},
                               Shape{{2, 2}, "....", "br"}, Shape{{1, 1}, "O", ""}})
        BOOST_TEST(!check_hits(games, shape).hits.empty(), shape.diagram());
}

BOOST_AUTO_TEST_CASE(a_capture_completes_a_shape_and_a_ko_does_not_repeat_it) {
    Game game = Game::drawn(R"(
        . X O .
        X O . O
        . X O .)");
    for (int round = 0; round < 3; ++round)
        game.nodes.insert(game.nodes.end(), {{{{1, 2}, Color::black}}, {{{1, 1}, Color::white}}});
    const std::vector<std::string> expected{"0,B3:D1,1", "1,A3:C1,0"};
    BOOST_TEST(Collection({game}).table("find", {{3, 3}, "?X?X.X?X?", ""}, "move,region,swapped") == expected,
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(turning_or_recolouring_a_game_keeps_its_hits) {
    RandomGames random(23);
    for (const Size size : {Size{5, 5}, Size{8, 5}, Size{19, 19}, Size{52, 52}}) {
        const Game game = random_game(random, size);
        std::vector<Game> copies;
        copies.reserve(Game::kWays);
        for (unsigned way = 0; way < Game::kWays; ++way) copies.push_back(game.turned(way));
        const Collection collection(copies);
        for (int round = 0; round < (size.fits(19) ? 5 : 2); ++round) {
            const Shape shape = random_shape(random, game);
            std::map<std::string, std::string> moves_by_game;
            for (const std::string& hit : collection.table("find", shape, "game,move"))
                moves_by_game[hit.substr(0, hit.find(','))] += hit.substr(hit.find(','));
            BOOST_TEST_REQUIRE(moves_by_game.size() == copies.size(), shape.diagram());
            for (const auto& [number, moves] : moves_by_game) BOOST_TEST(moves == moves_by_game.at("1"));
        }
    }
}

/// What `continuations` should give for these rows of `find`, as sorted lines.
std::vector<std::string> added_up(const std::vector<std::string>& hits) {
    std::map<std::string, std::array<int, 4>> sums;
    for (const std::string& hit : hits) {
        const std::vector<std::string_view> cell = split(hit, ',');
        if (cell[0].empty()) continue;
        auto& [count, at_once, wins, losses] = sums[fmt::format("{},{},{}", cell[0], cell[1], cell[2])];
        ++count;
        at_once += to_number(cell[3]) == to_number(cell[4]).value_or(0) + 1 ? 1 : 0;
        if (cell[6] == "B" || cell[6] == "W") ++((cell[0] == cell[6]) == (cell[5] == "0") ? wins : losses);
    }
    std::vector<std::string> lines;
    lines.reserve(sums.size());
    for (const auto& [move, counts] : sums) lines.push_back(fmt::format("{},{}", move, fmt::join(counts, ",")));
    return lines;
}

BOOST_AUTO_TEST_CASE(continuations_add_up_the_hits) {
    RandomGames random(24);
    const std::vector<Game> games = random_games(random, {7, 7}, 20);
    const Collection collection(games);
    std::size_t continuations = 0;
    for (int round = 0; round < 12; ++round) {
        const Shape shape = random_shape(random, games.front());
        const std::string where = round % 3 == 0 ? " -w 'move > 20'" : "";
        std::vector<std::string> found =
            collection.table("continuations" + where, shape, "color,row,col,hits,at_once,wins,losses");
        BOOST_TEST(std::ranges::is_sorted(found, std::greater{},
                                          [](const std::string& line) { return to_number(split(line, ',')[3]); }));
        std::ranges::sort(found);
        const std::vector<std::string> expected = added_up(
            collection.table("find" + where, shape, "next_color,next_row,next_col,next_move,move,swapped,winner"));
        BOOST_TEST(found == expected, boost::test_tools::per_element());
        continuations += found.size();
    }
    BOOST_TEST(continuations > 30U);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
