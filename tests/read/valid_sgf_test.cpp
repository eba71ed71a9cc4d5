// Whatever keeps to FF[4] is read as the standard says: no repair may touch it.
#include "go/notation.hpp"
#include "support/in_process.hpp"
#include "support/random_games.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <array>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(valid_sgf_test)

/// Writes a game in any way that the standard allows, and keeps what each of its lines must read as.
class ValidGame {
public:
    explicit ValidGame(RandomGames& random) : random_(random) {
        for (const std::string_view token : {"(", ";"}) add(token);
        for (const auto& [name, value] : {std::pair("FF", "4"), {"GM", "1"}, {"SZ", "19"}}) {
            if (random_.below(2) == 0) add_property(name, value);
        }
        add_property("CA", "UTF-8");
        player_ = add_text("PB", true);
        add_tree();
    }

    [[nodiscard]] const std::string& sgf() const { return sgf_; }

    /// As JSON, like the rows of each line.
    [[nodiscard]] const std::string& player() const { return player_; }
    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }

private:
    template <std::size_t Count>
    std::string_view any_of(const std::array<std::string_view, Count>& choices) {
        return choices[static_cast<std::size_t>(random_.below(int{Count}))];
    }

    std::string_view line_break() { return any_of<4>({"\n", "\r", "\r\n", "\n\r"}); }

    void add(std::string_view token) {
        sgf_ += token;
        while (random_.below(4) == 0) sgf_ += any_of<7>({" ", "\t", "\n", "\r\n", "\r", "\v", "\f"});
    }

    void add_property(std::string_view name, std::string_view value) {
        add(name);
        add(fmt::format("[{}]", value));
    }

    /// Any character may be escaped, and two must be.
    void spell(std::string_view piece, std::string& value, std::string& json) {
        for (const char byte : piece) {
            const bool starts_character = (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
            if (byte == ']' || byte == '\\' || (starts_character && random_.below(12) == 0)) value += '\\';
            value += byte;
            if (byte == '\\' || byte == '"') json += '\\';
            json += byte;
        }
    }

    /// Returns what the text says, as JSON. It is made of what looks like syntax, and has no blank at either end.
    std::string add_text(std::string_view name, bool is_simple) {
        const auto piece = [&] {
            return any_of<20>({"[",  "]",     "\\",  "(",      ")",   ";",       ":",       "\"", "a",
                               "棋", "é",     ":-[", ";B[aa]", ";W[", "(;GM[1]", "(;FF[4]", "])", "tom [3d]: hi",
                               "C[", "\\r\\n"});
        };
        std::string value;
        std::string json;
        spell(piece(), value, json);
        for (int left = random_.below(6); left > 0; --left) {
            const int gap = random_.below(8);
            if (gap == 0) {
                value.append("\\").append(line_break());
            } else if (gap == 1) {
                value += line_break();
                json += is_simple ? " " : "\\n";
            } else if (gap == 2) {
                value += is_simple ? any_of<2>({" ", "\t"}) : " ";
                json += ' ';
            }
            spell(piece(), value, json);
        }
        add_property(name, value);
        return fmt::format("\"{}\"", json);
    }

    /// Returns its row, if it has a move. No two stones of a game touch, so every move is legal.
    std::string add_node() {
        add(";");
        if (random_.below(6) == 0) add_text("XY", false);
        if (random_.below(8) == 0) return "";
        std::string comment = random_.below(6) == 0 ? add_text("C", false) : "null";
        const std::string_view color = any_of<2>({"B", "W"});
        const bool passes = stones_ == 100 || random_.below(10) == 0;
        const Point point = passes ? kPass : Point::at(2 * (stones_ / 10), 2 * (stones_ % 10));
        if (!passes) ++stones_;
        add_property(color, passes ? std::string(any_of<2>({"", "tt"})) : std::string(sgf_point(point)));
        if (comment == "null" && random_.below(3) == 0) comment = add_text("C", false);
        if (random_.below(8) == 0) {
            add_property("TR", "ab");
            add("[cd:ef]");
        }
        return fmt::format("{{\"color\":\"{}\",\"point\":\"{}\",\"comment\":{}}}\n", color, point_name(point, {}),
                           comment);
    }

    /// All that follows the root node.
    void add_tree() {
        struct Fork {
            std::string rows;
            int variations_left;
        };
        std::vector<Fork> forks;
        for (std::string line;; line = forks.back().rows) {
            for (int left = random_.below(4) + (forks.empty() ? 0 : 1); left > 0; --left) line += add_node();
            forks.push_back({line, forks.size() < 3 && random_.below(2) == 0 ? 1 + random_.below(3) : 0});
            if (forks.back().variations_left == 0) lines_.push_back(line);
            for (; !forks.empty() && forks.back().variations_left == 0; forks.pop_back()) add(")");
            if (forks.empty()) return;
            --forks.back().variations_left;
            add("(");
        }
    }

    RandomGames& random_;
    std::string sgf_;
    std::string player_;
    std::vector<std::string> lines_;
    int stones_ = 0;
};

BOOST_AUTO_TEST_CASE(any_white_space_and_any_escaped_text) {
    RandomGames random(19);
    for (int round = 0; round < 1500; ++round) {
        const ValidGame game(random);
        BOOST_TEST_INFO_SCOPE(game.sgf());
        BOOST_TEST_REQUIRE(tally("check", game.sgf()).codes() == "");
        BOOST_TEST_REQUIRE(
            tally("summary -f jsonl -c black_player,variations", game.sgf()).output ==
            fmt::format("{{\"black_player\":{},\"variations\":{}}}\n", game.player(), game.lines().size()));
        for (std::size_t line = 0; line < game.lines().size(); ++line) {
            const Outcome read =
                tally(fmt::format("moves -f jsonl -m 1- -c color,point,comment --variation {}", line), game.sgf());
            BOOST_TEST_REQUIRE(read.output == game.lines()[line]);
            BOOST_TEST_REQUIRE(read.messages == "");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_collection_of_them_is_cut_only_between_games) {
    RandomGames random(20);
    std::string collection;
    std::string expected;
    while (collection.size() < 600'000) {
        const ValidGame game(random);
        collection += game.sgf();
        expected += game.lines().front();
    }
    const Outcome read = tally("moves -f jsonl -m 1- -c color,point,comment", collection);
    BOOST_TEST((read.output == expected));
    BOOST_TEST(read.messages == "");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
