// Every sentence that has an id has its Chinese, in one of the two causes.js.
#include "support/in_process.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <fmt/ranges.h>
#include <boost/test/unit_test.hpp>

#include <map>
#include <set>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(causes_test)

/// The arguments of a call or the items of a list, whose opening bracket starts `code`.
std::vector<std::string_view> arguments_in(std::string_view code) {
    std::vector<std::string_view> arguments;
    std::size_t start = 1;
    int depth = 1;
    for (std::size_t at = 1; depth > 0; ++at) {
        const char sign = code.at(at);
        if (sign == '"') {
            for (++at; code.at(at) != '"'; ++at) at += code[at] == '\\' ? 1 : 0;
        }
        if (contains("({[", {&sign, 1})) ++depth;
        if (contains(")}]", {&sign, 1})) --depth;
        if (depth > 1 || (depth == 1 && sign != ',')) continue;
        arguments.push_back(trim(code.substr(start, at - start)));
        start = at + 1;
    }
    return arguments;
}

std::vector<std::vector<std::string_view>> calls_of(const std::string& name, std::string_view code) {
    std::vector<std::vector<std::string_view>> calls;
    for (std::size_t at = code.find(name + '('); at != std::string_view::npos; at = code.find(name + '(', at + 1)) {
        if (!is_letter(code[at - 1]) && code[at - 1] != '_')
            calls.push_back(arguments_in(code.substr(at + name.size())));
    }
    return calls;
}

/// Each use of an id in the C++, with the number of its values.
std::multimap<std::string, std::size_t> ids_in_source() {
    std::multimap<std::string, std::size_t> ids;
    const auto is_kept = [](std::string_view value) { return !value.starts_with("EnglishOnly"); };
    for (const char* top : {"grammar", "src"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_dir() / top)) {
            if (!is_one_of(file.path().extension().string(), ".cpp .hpp") || file.path().stem() == "sentence") continue;
            const std::string code = read_file(file.path());
            for (const auto& call : calls_of("say", code)) {
                BOOST_TEST_REQUIRE(call[0].starts_with('"'), file.path()
                                                                 << " has an id that is no literal: " << call[0]);
                ids.emplace(split(call[0], '"')[1], std::ranges::count_if(std::span(call).subspan(2), is_kept));
            }
            for (const auto& call : calls_of("SyntaxError", code)) {
                if (call[1].starts_with('"'))
                    ids.emplace(split(call[1], '"')[1], call.size() > 3 ? arguments_in(call[3]).size() : 0);
            }
        }
    }
    return ids;
}

/// The table in one folder's causes.js, as Prettier lays it out: a long text has the line after its id.
std::map<std::string, std::string> chinese_in(std::string_view folder) {
    const std::string code = read_file(source_dir() / "src/web" / folder / "causes.js");
    const std::vector<std::string_view> lines = split(code, '\n');
    std::map<std::string, std::string> table;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (!lines[i].starts_with("  ") || !lines[i].ends_with("\",")) continue;
        const std::string_view first = trim(lines[lines[i].starts_with("    ") ? i - 1 : i]);
        std::string id(first.substr(0, first.find(':')));
        std::erase(id, '"');
        BOOST_TEST(table.emplace(id, lines[i]).second, id << " stands twice");
    }
    return table;
}

BOOST_AUTO_TEST_CASE(each_id_has_its_chinese_with_all_its_values_and_no_chinese_is_unused) {
    const std::multimap<std::string, std::size_t> ids = ids_in_source();
    BOOST_TEST_REQUIRE(ids.size() > 100U);
    std::map<std::string, std::string> chinese = chinese_in("viewer");
    for (const auto& entry : chinese_in("app"))
        BOOST_TEST(chinese.insert(entry).second, entry.first << " stands twice");
    for (const auto& [id, values] : ids) {
        BOOST_TEST_REQUIRE(chinese.contains(id), id << " has no Chinese");
        for (std::size_t place = 0; place < 10; ++place) {
            BOOST_TEST(contains(chinese[id], fmt::format("{{{}}}", place)) == (place < values),
                       id << " has " << values << " values, and its Chinese is " << chinese[id]);
        }
    }
    for (const auto& [id, text] : chinese) BOOST_TEST(ids.contains(id), id << " is not used");
}

BOOST_AUTO_TEST_CASE(a_report_carries_the_chinese_of_its_own_sentences) {
    const std::map<std::string, std::string> chinese = chinese_in("viewer");
    for (const char* input :
         {"(;SZ[9]HA[2];W[aa];B[aa];W[zz]what(;B[cc]C[a]b]);B[dd]", "(;CA[none]PB[\xE9];B[aa])", "0 0 1 1"}) {
        const std::string page = tally("report -o a.html", input).output;
        constexpr std::string_view kKey = R"("id":")";
        std::set<std::string> ids;
        for (std::size_t at = page.find(kKey); at != std::string::npos; at = page.find(kKey, at + 1))
            ids.insert(page.substr(at + kKey.size(), page.find('"', at + kKey.size()) - at - kKey.size()));
        ids.erase("");
        BOOST_TEST(!ids.empty(), input);
        for (const std::string& id : ids) BOOST_TEST(chinese.contains(id), id);
    }
}

/// "id(value, value)"
std::string outline_of(const Sentence& sentence) {  // NOLINT(misc-no-recursion)
    if (sentence.id.empty()) return sentence.text;
    std::vector<std::string> values;
    values.reserve(sentence.values.size());
    for (const Sentence& value : sentence.values) values.push_back(outline_of(value));
    return fmt::format("{}({})", sentence.id, fmt::join(values, ", "));
}

std::string outline_of_mistake(std::string_view words, const std::string& last_word, std::string_view pattern = {}) {
    try {
        request_for(words, {last_word}, pattern);
    } catch (const std::exception& error) {
        BOOST_TEST(sentence_of(error).text == error.what());
        return outline_of(sentence_of(error));
    }
    return "no mistake";
}

BOOST_AUTO_TEST_CASE(an_exception_keeps_its_id_and_values) {
    BOOST_TEST(outline_of_mistake("summary -w", "year >") == "with-caret(expected-value(),     year >\n          ^)");
    BOOST_TEST(outline_of_mistake("summary -w", "event > 3") ==
               "with-caret(text-and-number(is-text(event), is-number(3)),     event > 3\n    ^)");
    BOOST_TEST(outline_of_mistake("summary -c", "yaer") == "in-columns(no-column(\"yaer\", year))");
    BOOST_TEST(outline_of_mistake("summary -w", "won") == "needs-player()");
    BOOST_TEST(outline_of_mistake("moves --move", "x") == "bad-moves(\"x\")");
    BOOST_TEST(outline_of_mistake("find --pattern", "p", "X O .\nX O") ==
               "with-caret(at-place(2, 4, uneven-rows(2, 3)),     X O\n       ^)");
    BOOST_TEST(outline_of(sentence_of(std::runtime_error("plain"))) == "plain");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
