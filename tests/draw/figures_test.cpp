#include "support/in_process.hpp"
#include "support/needs.hpp"
#include "support/shell.hpp"
#include "support/sketch.hpp"

#include <fmt/ranges.h>
#include <boost/property_tree/xml_parser.hpp>

#include <map>
#include <sstream>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(figures_test)

using Game = SketchedGame;
using Tree = boost::property_tree::ptree;
using Cells = std::map<std::string, std::string>;

/// An SVG as a reader sees it. Its board is the first group, and points are known by the labels on the rim.
class Drawing {
public:
    explicit Drawing(const std::string& svg) {
        std::istringstream stream(svg);
        boost::property_tree::read_xml(stream, tree_);
        const Tree& board = tree_.get_child("svg.g");
        for (const auto& [tag, label] : board.get_child("g")) {
            if (tag != "text") continue;
            const std::string& name = label.data();
            const bool is_row = is_digit(name.front());
            (is_row ? rows_ : columns_)[line_at(label, is_row ? "y" : "x")] = name;
        }
        for (const auto& [tag, element] : board) add(tag, element);
    }

    /// The texts outside the board, each after a comma and a blank.
    [[nodiscard]] std::string words() const {
        std::string all;
        for (const auto& [tag, element] : tree_.get_child("svg")) all += tag == "text" ? ", " + element.data() : "";
        return all + ',';
    }

    [[nodiscard]] std::size_t points() const { return rows_.size() * columns_.size(); }

    Cells stones;
    Cells texts;
    Cells liberties;  ///< B, W or BW
    Cells ataris;

private:
    static constexpr double kPitch = 30;
    static constexpr double kRim = 42;

    static std::string attribute(const Tree& element, const std::string& name) {
        return element.get("<xmlattr>." + name, "");
    }
    static long line_at(double place) { return std::lround((place - kRim) / kPitch); }
    static long line_at(const Tree& element, const std::string& name) {
        return line_at(std::stod(attribute(element, name)));
    }
    [[nodiscard]] std::string point_of(const Tree& element, const std::string& x, const std::string& y) const {
        return columns_.at(line_at(element, x)) + rows_.at(line_at(element, y));
    }

    void add(const std::string& tag, const Tree& element) {
        const std::string fill = attribute(element, "fill");
        const std::string color = fill == "#000" || fill == "url(#slate)" ? "B" : "W";
        const std::string path = attribute(element, "d");
        if (tag == "text") texts[point_of(element, "x", "y")] += element.data();
        if (attribute(element, "r") == "14.3") stones[point_of(element, "cx", "cy")] = color;
        if (tag == "circle" && fill == "none") ataris[point_of(element, "cx", "cy")] = "1";
        if (path.ends_with("-6-6z")) {
            const double x = std::stod(path.substr(1));
            const double y = std::stod(path.substr(path.find(' ')));
            liberties[columns_.at(line_at(x)) + rows_.at(line_at(y))].insert(0, color);
        }
    }

    Tree tree_;
    std::map<long, std::string> rows_;
    std::map<long, std::string> columns_;
};

std::string listed(const Cells& cells) { return fmt::format("{}", cells); }

Drawing drawing_of(const std::string& options, const Game& game) {
    return Drawing(tally("show -f svg " + options, game.sgf()).output);
}

/// What the table of chains says of each point.
struct Tabled {
    Tabled(const Game& game, int move) {
        const std::string words = fmt::format("chains -m {} -c color,liberties,points,liberty_points", move);
        for (const std::string& row : lines_below_header(tally(words, game.sgf()).output)) {
            const std::vector<std::string_view> cell = split(row, ',');
            for (const std::string_view point : split(cell[2], ' ')) {
                stones[std::string(point)] = cell[0];
                counts[std::string(point)] = cell[1];
                if (cell[1] == "1") ataris[std::string(point)] = "1";
            }
            for (const std::string_view point : split(cell[3], ' ')) {
                std::string& owners = liberties[std::string(point)];
                if (!owners.ends_with(cell[0])) owners += cell[0];
            }
        }
    }

    Cells stones;
    Cells counts;
    Cells liberties;
    Cells ataris;
};

constexpr std::array kSizes{Size{4, 4}, Size{9, 5}, Size{19, 19}, Size{30, 3}};

BOOST_AUTO_TEST_CASE(the_marks_are_those_of_the_table_of_chains) {
    RandomGames random(61);
    std::size_t ataris = 0;
    for (const Size size : kSizes) {
        const Game game = Game::of(size, random.moves(size, 70, true));
        for (const std::string_view ink : {"", " --mono"}) {
            const int move = 30 + random.below(40);
            const Tabled table(game, move);
            ataris += table.ataris.size();
            for (const std::string_view marks : {"liberties", "counts", "none"}) {
                const Drawing drawing = drawing_of(fmt::format("-m {} --marks {}{}", move, marks, ink), game);
                BOOST_TEST(listed(drawing.stones) == listed(table.stones));
                BOOST_TEST(listed(drawing.texts) == listed(marks == "counts" ? table.counts : Cells{}));
                BOOST_TEST(listed(drawing.liberties) == listed(marks == "liberties" ? table.liberties : Cells{}));
                BOOST_TEST(listed(drawing.ataris) == listed(marks == "none" ? Cells{} : table.ataris));
            }
        }
    }
    BOOST_TEST(ataris > 10U);
}

/// A numbered figure, as the tables foretell it.
struct Numbered {
    Numbered(const Game& game, int first, int last) : stones(Tabled(game, first - 1).stones) {
        const std::string words = fmt::format("moves -m {}-{} -c move,color,point", first, last);
        for (const std::string& row : lines_below_header(tally(words, game.sgf()).output)) {
            const std::vector<std::string_view> cell = split(row, ',');
            const std::string point(cell[2]);
            if (point == "pass") {
                notes.push_back(fmt::format("{} passes", cell[0]));
            } else if (stones.emplace(point, cell[1]).second) {
                numbers[point] = cell[0];
            } else {
                notes.push_back(fmt::format("{} at {}", cell[0], numbers.contains(point) ? numbers[point] : point));
            }
        }
    }

    Cells stones;
    Cells numbers;
    std::vector<std::string> notes;
};

BOOST_AUTO_TEST_CASE(each_move_of_a_figure_is_on_its_stone_or_in_the_caption) {
    RandomGames random(62);
    std::size_t notes = 0;
    for (const Size size : kSizes) {
        const Game game = Game::of(size, random.moves(size, 150, true));
        for (const auto& [first, last] : {std::pair(1, 40), {25, 60}, {80, 150}}) {
            const Numbered expected(game, first, last);
            const Drawing drawing = drawing_of(fmt::format("-m {}-{}", first, last), game);
            BOOST_TEST(listed(drawing.stones) == listed(expected.stones));
            BOOST_TEST(listed(drawing.texts) == listed(expected.numbers));
            BOOST_TEST(drawing.liberties.empty());
            const std::string text = tally(fmt::format("show --ascii -m {}-{}", first, last), game.sgf()).output;
            const std::string words = drawing.words();
            for (const std::string& note : expected.notes) {
                BOOST_TEST(contains(words, fmt::format(" {},", note)), note << " is not in" << words);
                BOOST_TEST(contains(text, note), note << " is not in " << text);
            }
            for (const auto& [point, number] : expected.numbers)
                BOOST_TEST(contains(text, (expected.stones.at(point) == "B" ? 'X' : 'O') + number));
            notes += expected.notes.size();
        }
    }
    BOOST_TEST(notes > 100U);
}

BOOST_AUTO_TEST_CASE(a_region_is_that_part_of_the_whole) {
    RandomGames random(63);
    const Size size{9, 7};
    const Game game = Game::of(size, random.moves(size, 60, true));
    const Tabled table(game, 60);
    std::size_t stones = 0;
    for (int round = 0; round < 12; ++round) {
        const Point one = random.point(size);
        const Point other = random.point(size);
        const Region region{Point::at(std::min(one.row, other.row), std::min(one.col, other.col)),
                            Point::at(std::max(one.row, other.row), std::max(one.col, other.col))};
        const auto inside = [&](Cells cells) {
            for_each_point(size, [&](Point point) {
                if (!region.contains(point)) cells.erase(point_name(point, size));
            });
            return listed(cells);
        };
        const Drawing drawing = drawing_of(
            fmt::format("--marks counts --region {}:{}", point_name(one, size), point_name(other, size)), game);
        BOOST_TEST(drawing.points() == static_cast<std::size_t>(region.size().width * region.size().height));
        BOOST_TEST(listed(drawing.stones) == inside(table.stones));
        BOOST_TEST(listed(drawing.texts) == inside(table.counts));
        stones += drawing.stones.size();
    }
    BOOST_TEST(stones > 30U);
}

BOOST_AUTO_TEST_CASE(an_automatic_region_has_every_stone_and_a_margin) {
    Game game = Game::drawn(". X O\nX O .\n. O .");
    game.size = {19, 19};
    for (unsigned way = 0; way < Game::kWays; ++way) {
        const Drawing drawing = drawing_of("--region auto", game.turned(way));
        BOOST_TEST(listed(drawing.stones) == listed(Tabled(game.turned(way), 0).stones));
        BOOST_TEST(drawing.points() == 25U);
    }
}

constexpr std::string_view kMarkedUp =
    "(;SZ[5]PB[<script>&amp;]PW[\"'--\\]\\]>]EV[</text>\x01\x1B\xEF\xBF\xBF]CA[UTF-8];B[aa];W[ba];B[cc];W[ab]"
    "LB[dd:<b>&][cc:\x02\"]TR[ba]SQ[ab]CR[ee]MA[cc])";

BOOST_AUTO_TEST_CASE(a_records_text_stays_text) {
    const Drawing drawing(tally("show -f svg --marks none", kMarkedUp).output);
    BOOST_TEST(drawing.texts.at("D2") == "<b>&");
    for (const char* text : {"<script>&amp;", "\"'--]]>", "</text>"}) BOOST_TEST(contains(drawing.words(), text), text);
    BOOST_TEST(!contains(tally("show -m 1-4", kMarkedUp).output, "\x1B"));
}

BOOST_AUTO_TEST_CASE(a_figure_for_print_has_no_colour) {
    for (const char* options : {"-m 1-4", "--marks liberties", "--marks counts"}) {
        const std::string svg = tally(fmt::format("show -f svg --mono {}", options), kMarkedUp).output;
        const std::vector<std::string_view> parts = split(svg, '#');
        BOOST_TEST(parts.size() > 10U);
        for (const std::string_view part : std::span(parts).subspan(1)) {
            const std::string_view ink = part.substr(0, part.find('"'));
            const std::size_t channel = ink.size() / 3;
            BOOST_TEST(ink.substr(channel) == ink.substr(0, 2 * channel), ink << " is no grey");
        }
    }
}

BOOST_AUTO_TEST_CASE(every_svg_is_well_formed, *needs_program("xmllint")) {
    const Shell shell;
    shell.write("game.sgf", kMarkedUp);
    shell.write("shape.txt", "X ?\no .\n");
    const Shell::Result result = shell.run(R"(set -e
        for moves in 4 1-4; do for marks in liberties counts none; do for more in "" --mono --region=A5:C3; do
            sgftally show game.sgf -m $moves --marks $marks $more -o "$moves$marks$more.svg"
        done; done; done
        sgftally continuations game.sgf --pattern shape.txt -o found.svg
        sgftally continuations game.sgf --pattern shape.txt -w false -o none.svg
        xmllint --noout ./*.svg
        ls ./*.svg | wc -l)");
    BOOST_TEST(result.status == 0, result.errors);
    BOOST_TEST(result.output == "20\n");
}

BOOST_AUTO_TEST_CASE(the_picture_of_continuations_has_the_top_of_their_table) {
    RandomGames random(64);
    std::string games;
    for (int game = 0; game < 30; ++game) games += as_sgf({7, 7}, random.moves({7, 7}, 40, true));
    const Shell shell;
    shell.write("games.sgf", games);
    shell.write("shape.txt", ". . ? ?\n. X O .\n. . . ?\n");
    const auto output = [&](std::string_view options) {
        return shell.run(fmt::format("sgftally continuations games.sgf --pattern shape.txt {}", options)).output;
    };
    const std::vector<std::string> table = lines_below_header(output("-f csv"));
    constexpr std::size_t kShown = 15;
    BOOST_TEST_REQUIRE(table.size() > kShown);

    const std::string text = output("--ascii");
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto header = std::ranges::find_if(lines, [](std::string_view line) { return line.starts_with("label"); });
    BOOST_TEST_REQUIRE(static_cast<std::size_t>(lines.end() - header) > kShown);
    std::istringstream svg(output("-f svg"));
    Tree tree;
    boost::property_tree::read_xml(svg, tree);
    std::string svg_words;
    for (const auto& [tag, element] : tree.get_child("svg")) svg_words += tag == "text" ? ',' + element.data() : "";

    for (auto line = header; const std::string& row : std::span(table).first(kShown)) {
        const std::vector<std::string_view> cell = split(row, ',');
        std::vector<std::string_view> shown = split(*++line, ' ');
        std::erase(shown, "");
        shown.resize(cell.size());
        BOOST_TEST(shown == cell, boost::test_tools::per_element());
        const std::string diagram_row = without_blanks(lines[2 + to_number<std::size_t>(cell[2]).value_or(0)]);
        const char sign = diagram_row.at(to_number<std::size_t>(cell[3]).value_or(0));
        BOOST_TEST((sign == cell[0].front() || sign == 'X' || sign == 'O'), row << " in\n" << text);
        BOOST_TEST(contains(svg_words, fmt::format(",{},{},", cell[0], cell[4])), row);
    }
    BOOST_TEST(contains(text, fmt::format(" in {} rarer move", table.size() - kShown)));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
