#include "commands/options.hpp"
#include "support/in_process.hpp"
#include "support/needs.hpp"
#include "support/shell.hpp"
#include "support/sketch.hpp"

#include <fmt/ranges.h>

#include <set>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(conditions_test)

// NOLINTBEGIN(misc-no-recursion): the depth is an argument

/// Conditions that are well typed, and games whose columns they ask about.
class Generator {
public:
    explicit Generator(unsigned seed) : random_(seed) {}

    std::string game() {
        std::string text = "(;SZ[4]";
        const auto maybe = [&](std::string_view name, std::string_view values) {
            if (random_.below(4) != 0) text += fmt::format("{}[{}]", name, pick(values));
        };
        constexpr std::string_view kNames = "Åke|åsa|O'Hara|Gu Li|gu_li|古力|100%|Z";
        maybe("PB", kNames);
        maybe("PW", kNames);
        maybe("DT", "2021-03-09|2021-03-10|1999-12-31|2005");
        maybe("KM", "6.5|0.5|-3|0|7.25");
        maybe("RE", "B+R|W+2.5|B+0.5|W+T|0");
        maybe("BR", "3d|9p|12k|1k");
        for (const Move move : random_.moves({4, 4}, random_.below(20), true)) {
            text += fmt::format(";{}[{}]", color_letter(move.color), sgf_point(move.point));
            maybe("BL", "30|2.5|-1|soon|0");
        }
        return text + ")";
    }

    /// A divisor stands between « and », which each dialect spells in its own way.
    std::string condition(int depth) {
        switch (depth == 0 ? 0 : random_.below(7)) {
            case 0:
            case 1: return predicate();
            case 2: return in_turn({keyword("not "), condition(depth - 1)});
            case 3: return in_turn({"(", condition(depth - 1), ")"});
            case 4:
                return in_turn({"((", condition(depth - 1), ") ", keyword("is null|is not null|= true|<> false"), ")"});
            default: return in_turn({condition(depth - 1), keyword(" and | or "), condition(depth - 1)});
        }
    }

private:
    enum class Type : std::uint8_t { number, text, date };

    /// Unlike a call's arguments, those in braces are worked out in order, so every compiler makes the same conditions.
    static std::string in_turn(std::initializer_list<std::string> parts) {
        return fmt::format("{}", fmt::join(parts, ""));
    }

    std::string pick(std::string_view choices) {
        const std::vector<std::string_view> list = split(choices, '|');
        return std::string(list[static_cast<std::size_t>(random_.below(static_cast<int>(list.size())))]);
    }

    std::string keyword(std::string_view choices) {
        const std::string word = pick(choices);
        return random_.below(4) == 0 ? to_upper(word) : word;
    }

    std::string number(int depth) {
        switch (random_.below(depth == 0 ? 3 : 9)) {
            case 0: return pick("0|1|2|3|7|0.5|2.5|.25|6.5|0.1|0.3|1e1|2005");
            case 3: return in_turn({"- ", number(depth - 1)});
            case 4: return in_turn({keyword("abs("), number(depth - 1), ")"});
            case 5: return in_turn({"(", number(depth - 1), ")"});
            case 6: return in_turn({number(depth - 1), " / «", number(depth - 1), "»"});
            case 7:
            case 8: return in_turn({number(depth - 1), pick(" + | - | * "), number(depth - 1)});
            default: return pick("move|row|col|captured|black_liberties|komi|margin|year|black_dan|moves");
        }
    }

    std::string value(Type type, bool is_column) {
        if (!is_column && random_.below(15) == 0) return keyword("null");
        if (type == Type::number) return number(random_.below(3));
        if (type == Type::date) return is_column ? "date" : pick("'2021-03-09'|'2021-03-10'|'2000-01-01'|date");
        if (is_column || random_.below(4) == 0) return pick("black_player|white_player|color|winner|ending|point");
        return pick("'B'|'W'|'b'|''|'Åke'|'åke'|'O''Hara'|'Gu Li'|'古力'|'resign'|'B2'");
    }

    std::string predicate() {
        const auto type = static_cast<Type>(random_.below(5) / 2);
        const std::string subject = value(type, true) + ' ';
        const auto other = [&] { return value(type, false); };
        const auto comparison = [&] { return pick("= |== |!= |<> |< |<= |> |>= "); };
        switch (random_.below(8)) {
            case 0: return in_turn({subject, keyword("between |not between "), other(), keyword(" and "), other()});
            case 1: return in_turn({subject, keyword("in (|not in ("), other(), ", ", other(), ",", other(), ")"});
            case 2: return subject + keyword("is null|is not null");
            case 3:
                return in_turn(
                    {value(Type::text, true), keyword(" like | ilike | not like | not ilike "),
                     pick("'%'|'_'|'__'|'å%'|'_ke'|'%a%a'|'gu_li'|'%''%'|'%力'|'B_'|'%_%_%_'|''|white_player")});
            case 4: return in_turn({"node:BL ", comparison(), number(1)});
            default: return in_turn({subject, comparison(), other()});
        }
    }

    RandomGames random_;
};

// NOLINTEND(misc-no-recursion)

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string in_our_words(const std::string& condition) { return replaced(replaced(condition, "«", "("), "»", ")"); }

/// DuckDB divides by zero as IEEE 754 does, and casts no text of its own accord.
std::string in_sql(const std::string& condition) {
    return replaced(replaced(replaced(condition, "«", "nullif("), "»", ", 0)"), "node:BL", "try_cast(clock as double)");
}

BOOST_AUTO_TEST_CASE(duckdb_keeps_the_same_rows, *boost::unit_test::label("fetched") * needs_program("duckdb")) {
    Generator generator(31);
    std::string games;
    for (int game = 0; game < 25; ++game) games += generator.game();
    const std::string table =
        tally(
            "moves -c game,move,row,col,captured,black_liberties,moves,year,black_dan,komi,margin,date,"
            "black_player,white_player,color,winner,ending,point,node:BL",
            games)
            .output;
    std::string script = R"(create table t as from read_csv('all.csv', header = true, auto_detect = false, columns = {
        game: bigint, move: bigint, "row": bigint, col: bigint, captured: bigint, black_liberties: bigint, moves: bigint,
        "year": bigint, black_dan: bigint, komi: double, margin: double, date: date, black_player: text,
        white_player: text, color: text, winner: text, ending: text, point: text, clock: text});)";
    std::vector<std::string> conditions;
    while (conditions.size() < 400) {
        conditions.push_back(generator.condition(static_cast<int>(conditions.size() % 4)));
        script += fmt::format(
            "\nselect '=' || coalesce(string_agg(game || ',' || move, '|' order by game, move), '') from t where {};",
            in_sql(conditions.back()));
    }
    const Shell shell;
    shell.write("all.csv", table);
    shell.write("script.sql", script);
    const Shell::Result result = shell.run("duckdb -init /dev/null -batch -bail -list -noheader < script.sql");
    BOOST_TEST_REQUIRE(result.status == 0, result.errors);
    const std::vector<std::string_view> answers = split(trim(result.output), '\n');
    BOOST_TEST_REQUIRE(answers.size() == conditions.size());
    for (std::size_t i = 0; i < conditions.size(); ++i) {
        const std::string condition = in_our_words(conditions[i]);
        BOOST_TEST(rows("moves -c game,move", games, {"--where=" + condition}) == answers[i].substr(1), condition);
    }
    BOOST_TEST(std::set(answers.begin(), answers.end()).size() > conditions.size() / 4);
}

constexpr std::string_view kGame = "(;SZ[3]PB[O'Hara]KM[0.5];B[ba]BL[30];W[aa]BL[4];B[ab]BL[soon];W[])";

std::string moves_where(const std::string& condition) {
    return rows("moves -c move -m 1-", kGame, {"--where=" + condition});
}

BOOST_AUTO_TEST_CASE(what_sql_has_otherwise) {
    BOOST_TEST(moves_where("black_player = \"O'Hara\" and captured") == "3");
    BOOST_TEST(moves_where("1 / (move - 2) is null") == "2");
    BOOST_TEST(moves_where("node:BL > 5") == "1");
    BOOST_TEST(moves_where("node:BL > '5'") == "3");
    BOOST_TEST(moves_where("node:BL + 0 is null") == "3|4");
}

/// The message's first line, and the condition with `^` before what its caret points at.
struct Fault {
    std::string cause;
    std::string place;
};

Fault fault_of(const std::string& condition) {
    try {
        return {"no fault, and the rows " + moves_where(condition), ""};
    } catch (const UsageError& error) {
        const std::vector<std::string_view> lines = split(error.what(), '\n');
        BOOST_TEST_REQUIRE(lines.size() >= 3U, error.what());
        std::string place(lines[1]);
        const std::size_t caret = lines[2].find('^');
        place.resize(std::max(place.size(), caret), ' ');
        return {std::string(lines[0]), std::string(trim(place.insert(caret, "^")))};
    }
}

void check_fault(const std::string& place, std::string_view cause) {
    const Fault fault = fault_of(replaced(place, "^", ""));
    BOOST_TEST(fault.place == place);
    BOOST_TEST(contains(fault.cause, cause), place << " gives " << fault.cause);
}

BOOST_AUTO_TEST_CASE(a_fault_of_grammar_says_what_was_expected_and_where) {
    check_fault("move > ^", "expected a value");
    check_fault("move + ^* 2", "expected a value");
    check_fault("move * ^and 2", "expected a value");
    check_fault("move in (1, ^)", "expected a value");
    check_fault("point like ^", "expected a value");
    check_fault("^= 1", "expected a condition");
    check_fault("move = 1 and ^", "expected a condition");
    check_fault("move = 1 or ^or move = 2", "expected a condition");
    check_fault("not ^", "expected a condition");
    check_fault("abs(^) = 1", "expected a condition");
    check_fault("(move = 1^", "expected )");
    check_fault("move in ^1", "expected (");
    check_fault("move between 1 ^or 2", "expected and");
    check_fault("move is ^1", "expected null");
    check_fault("move not ^= 1", "expected in, between, like or ilike");
    check_fault("color = 'B^", "expected a closing quote");
    check_fault("move = 1 ^move = 2", "expected an operator");
    check_fault("1 < move ^< 3", "expected an operator");
}

BOOST_AUTO_TEST_CASE(a_fault_of_names_or_types_points_at_its_operand) {
    check_fault("move > 1 and ^captuerd > 0", "captured");
    check_fault("winner = ^B", "'B'");
    check_fault("^color = 1", "color is text, and 1 is a number");
    check_fault("move = ^'one'", "'one' is text, and move is a number");
    check_fault("move in (1, ^color)", "color is text");
    check_fault("^date > 2005", "use year");
    check_fault("date = ^'soon'", "'soon' is no date");
    check_fault("1 + ^color > 1", "arithmetic takes numbers");
    check_fault("^move + 1 like '1%'", "move + 1 is a number, and like matches text");
    check_fault("move > 1 or ^color", "not true or false");
    check_fault("move < ^1e999", "out of range");
}

BOOST_AUTO_TEST_CASE(a_condition_may_be_as_deep_and_as_long_as_the_limits) {
    const auto nested = [](std::size_t levels) {
        return std::string(levels, '(') + "move = 2" + std::string(levels, ')');
    };
    BOOST_TEST(moves_where(nested(200)) == "2");
    BOOST_TEST(contains(fault_of(nested(201)).cause, "200 levels"));
    BOOST_TEST(moves_where(fmt::format("point = '{}' or move = 2", std::string(300, '('))) == "2");

    constexpr std::size_t kLimit = 65'536;
    std::string longest = "move = 2";
    while (longest.size() < kLimit) longest += "+0";
    BOOST_TEST(moves_where(longest) == "2");
    BOOST_TEST(contains(fault_of(longest + ' ').cause, "64 KiB"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
