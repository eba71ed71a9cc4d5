#include "go/notation.hpp"
#include "support/in_process.hpp"
#include "support/needs.hpp"
#include "support/random_games.hpp"
#include "support/shell.hpp"
#include "tactics/life.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(gnugo_test)

std::string sorted_words(std::string_view text) {
    std::vector<std::string_view> words = split(trim(text), ' ');
    std::ranges::sort(words);
    return std::string(trim(fmt::format("{}", fmt::join(words, " "))));
}

/// GTP commands, each with the answer that our tables foretell.
class Dialogue {
public:
    void ask(std::string command, std::string_view expected = "") {
        lines_.emplace_back(std::move(command), sorted_words(expected));
    }

    void ask_about_position(std::string_view game, std::size_t move) {
        PerColor<std::string> stones;
        const std::string chains = rows(fmt::format("chains -m {} -c color,points,liberty_points", move), game);
        for (const std::string_view chain : chains.empty() ? std::vector<std::string_view>{} : split(chains, '|')) {
            const std::vector<std::string_view> cells = split(chain, ',');
            stones[cells[0] == "B" ? Color::black : Color::white].append(cells[1]).append(" ");
            ask(fmt::format("worm_stones {}", split(cells[1], ' ').front()), cells[1]);
            ask(fmt::format("findlib {}", split(cells[1], ' ').front()), cells[2]);
        }
        for (const Color color : kColors) ask(fmt::format("list_stones {}", color_name(color)), stones[color]);
    }

    void check(const Shell& shell) const {
        std::string commands;
        for (const auto& [command, expected] : lines_) commands += command + '\n';
        shell.write("commands", commands);
        const Shell::Result result = shell.run("gnugo --mode gtp < commands | grep .");
        const std::vector<std::string_view> answers = split(trim(result.output), '\n');
        BOOST_TEST(result.errors == "");
        BOOST_TEST_REQUIRE(answers.size() == lines_.size());
        for (std::size_t i = 0; i < answers.size(); ++i) {
            BOOST_TEST_REQUIRE(answers[i].starts_with('='), lines_[i].first << ": " << answers[i]);
            if (!lines_[i].first.starts_with("loadsgf"))
                BOOST_TEST_REQUIRE(sorted_words(answers[i].substr(1)) == lines_[i].second);
        }
    }

private:
    std::vector<std::pair<std::string, std::string>> lines_;
};

BOOST_AUTO_TEST_CASE(gnugo_sees_the_same_stones_captures_and_liberties, *needs_program("gnugo")) {
    RandomGames random(7);
    Dialogue dialogue;
    for (const int lines : {5, 7, 9, 13, 19, 19}) {
        const Size size{lines, lines};
        const std::vector<Move> moves = random.moves(size, 200, true);
        const std::string game = as_sgf(size, moves);
        const std::string table = rows("moves -m 1- -c black_captures,white_captures", game);
        const std::vector<std::string_view> captures = split(table, '|');
        BOOST_TEST(captures.back() != "0,0");
        dialogue.ask(fmt::format("boardsize {}", lines));
        dialogue.ask("clear_board");
        for (std::size_t i = 0; i < moves.size(); ++i) {
            dialogue.ask(fmt::format("play {} {}", color_letter(moves[i].color), point_name(moves[i].point, size)));
            dialogue.ask("captures black", split(captures[i], ',').front());
            dialogue.ask("captures white", split(captures[i], ',').back());
            if (i % 4 == 3) dialogue.ask_about_position(game, i + 1);
        }
    }
    dialogue.check(Shell());
}

BOOST_AUTO_TEST_CASE(gnugo_loads_what_convert_repairs, *needs_program("gnugo")) {
    const Shell shell;
    Dialogue dialogue;
    for (const char* name :
         {"bracket.sgf", "cut.sgf", "diagram.sgf", "ha-implied.sgf", "long-names.sgf", "lower-names.sgf", "mail.sgf",
          "no-semicolon.sgf", "nonsense.sgf", "one-node.sgf", "sjis-bare.sgf", "stray.sgf", "upper-points.sgf",
          "utf16.sgf", "a.gib", "new.ngf", "a.ugf", "judge.txt"}) {
        const std::string game = read_file(source_dir() / "tests/cases/input" / name);
        shell.write(name, tally("convert --to sgf", game).output);
        dialogue.ask(fmt::format("loadsgf {}", name));
        dialogue.ask_about_position(game, to_number<std::size_t>(rows("summary -c moves", game)).value_or(0));
    }
    dialogue.check(shell);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
