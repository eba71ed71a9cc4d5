#include "commands/command.hpp"
#include "support/needs.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cctype>
#include <map>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(docs_test)

std::vector<std::filesystem::path> pages() {
    std::vector<std::filesystem::path> paths{source_dir() / "README.md"};
    for (const auto& file : std::filesystem::directory_iterator(source_dir() / "docs")) {
        if (file.path().extension() == ".md") paths.push_back(file.path());
    }
    return paths;
}

struct Example {
    std::string command;
    std::string output{};
};

/// In a `console` block, `$ ` starts a command and `> ` continues it.
std::vector<Example> examples_in(const std::string& page) {
    std::vector<Example> examples;
    bool in_block = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("```")) {
            in_block = line == "```console";
        } else if (in_block && line.starts_with("$ ")) {
            examples.push_back({std::string(line.substr(2))});
        } else if (in_block && line.starts_with("> ")) {
            examples.back().command.append("\n").append(line.substr(2));
        } else if (in_block) {
            examples.back().output.append(line).append("\n");
        }
    }
    return examples;
}

/// The separately installed program that a command needs, or nothing.
std::string_view program_needed_by(std::string_view command) {
    if (contains(command, "duckdb")) return "duckdb";
    if (contains(command, "--model")) return "katago";
    return "";
}

/// Runs a page's examples, but skips those that need a program other than `with`. Each must end with status 0, unless
/// the page shows another by `echo $?`.
void check_examples(const std::filesystem::path& page, std::string_view with) {
    const Shell shell;
    BOOST_TEST_REQUIRE(
        shell.run(R"sh(cp -r "$SOURCE/samples" . && mkdir scripts && ln -s "$(command -v sgftally)" scripts/run)sh")
            .status == 0);
    if (with == "katago")
        BOOST_TEST_REQUIRE(shell.run(R"sh(ln -s "$(dirname "$(command -v katago)")/net.bin.gz")sh").status == 0);
    const std::vector<Example> examples = examples_in(read_file(page));
    for (std::size_t i = 0; i < examples.size(); ++i) {
        const auto& [command, output] = examples[i];
        const std::string_view needed = program_needed_by(command);
        if (!needed.empty() && needed != with) continue;
        const Shell::Result got = shell.run("exec 2>&1\n" + command);
        BOOST_TEST(got.output == output, page.filename() << ": " << command << " prints\n" << got.output);
        std::string status = "0\n";
        if (i + 1 < examples.size() && examples[i + 1].command == "echo $?") {
            ++i;
            status = examples[i].output;
        }
        BOOST_TEST(fmt::format("{}\n", got.status) == status,
                   page.filename() << ": " << command << " ends with status " << got.status);
    }
}

BOOST_AUTO_TEST_CASE(the_examples_print_what_the_pages_say, *needs_program("parallel")) {
    for (const std::filesystem::path& page : pages()) check_examples(page, "");
}

BOOST_AUTO_TEST_CASE(so_do_those_with_duckdb, *boost::unit_test::label("fetched") * needs_program("duckdb")) {
    for (const std::filesystem::path& page : pages()) {
        if (contains(read_file(page), "duckdb -")) check_examples(page, "duckdb");
    }
}

BOOST_AUTO_TEST_CASE(and_those_with_katago, *boost::unit_test::label("fetched") * needs_program("katago")) {
    check_examples(source_dir() / "docs/review.md", "katago");
}

/// The first cells of the tables under one heading, as `PAGE#HEADING` names it, and under its subheadings.
std::string entries_in(std::string_view section) {
    const std::vector<std::string_view> names = split(section, '#');
    const std::string page = read_file(source_dir() / "docs" / names[0]);
    std::string entries;
    bool is_inside = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("## ")) is_inside = names.size() == 1 || line.substr(3) == names[1];
        if (is_inside && line.starts_with("| ")) entries += line.substr(0, line.find(" | "));
    }
    BOOST_TEST(!entries.empty(), section << " has no table");
    return entries;
}

BOOST_AUTO_TEST_CASE(every_column_has_an_entry_in_the_section_of_its_table) {
    const std::string of_games = entries_in("columns.md#Game columns") + entries_in("columns.md#summary") +
                                 entries_in("review.md#A player's side");
    const std::string of_moves = entries_in("columns.md#moves") + entries_in("review.md#Evaluations") + of_games;
    const std::map<std::string_view, std::string> entries{
        {"moves", of_moves},
        {"summary", of_games},
        {"chains", entries_in("columns.md#chains") + of_games},
        {"ataris", entries_in("ataris.md#The ataris table") + of_games},
        {"races", entries_in("fights.md#Races") + of_games},
        {"problems", entries_in("fights.md#Problems") + of_games},
        {"mistakes", entries_in("review.md#Mistakes") + of_games},
        {"review", entries_in("review.md#A row for each side") + of_games},
        {"score", entries_in("score.md#Columns") + of_games},
        {"find", entries_in("patterns.md#Columns of find") + of_moves},
        {"continuations", entries_in("patterns.md#Columns of continuations")},
        {"check", entries_in("columns.md#check")}};
    for (const Command& command : all_commands()) {
        if (command.table == nullptr) continue;
        BOOST_TEST_REQUIRE(entries.contains(command.name), command.name << " has no section in this test");
        for (const Column* column : command.table->columns) {
            BOOST_TEST(contains(entries.at(command.name), fmt::format("`{}`", column->name)),
                       "the section of " << command.name << " lacks " << column->name);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_option_and_code_has_its_entry) {
    const std::string options = entries_in("commands.md");
    for (const Option& option : all_options()) {
        const auto has = [&](char after) { return contains(options, fmt::format("--{}{}", option.name, after)); };
        BOOST_TEST((has(' ') || has('`')), "commands.md lacks --" << option.name);
    }
    const std::string codes = entries_in("reading.md");
    const std::string source = read_file(source_dir() / "src/text/finding.hpp");
    for (const std::string_view line : split(source, '\n')) {
        if (line.starts_with("inline constexpr Code"))
            BOOST_TEST(contains(codes, fmt::format("`{}`", split(line, '"')[1])), "reading.md lacks " << line);
    }
}

/// A heading's anchor, as GitHub makes it: in lower case, with hyphens for spaces and no other punctuation.
std::string anchor_of(std::string_view heading) {
    std::string anchor;
    for (const char c : heading.substr(heading.find(' ') + 1)) {
        const auto byte = static_cast<unsigned char>(c);
        if (c == ' ') {
            anchor += '-';
        } else if (c == '-' || c == '_' || std::ispunct(byte) == 0) {
            anchor += static_cast<char>(std::tolower(byte));
        }
    }
    return anchor;
}

bool has_anchor(const std::filesystem::path& page, std::string_view anchor) {
    const std::string text = read_file(page);
    return std::ranges::any_of(
        split(text, '\n'), [&](std::string_view line) { return line.starts_with('#') && anchor_of(line) == anchor; });
}

void check_link(const std::filesystem::path& page, const std::string& link) {
    const std::size_t hash = link.find('#');
    const std::filesystem::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
    const bool leads_somewhere =
        exists(target) && (hash == std::string::npos || has_anchor(target, link.substr(hash + 1)));
    BOOST_TEST(leads_somewhere, page.filename() << " links to " << link);
}

BOOST_AUTO_TEST_CASE(links_lead_somewhere) {
    for (const std::filesystem::path& page : pages()) {
        const std::string text = read_file(page);
        for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
            const bool is_sgf = contains(link, ";");  // as in `B[aa](;W[bb])`
            if (!is_sgf) check_link(page, link);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_pictures_are_those_that_the_script_draws) {
    const Shell::Result result = Shell().run(
        R"(cp -r "$SOURCE/samples" . && mkdir -p docs/images && sed -n 's,^scripts/run,sgftally,p' "$SOURCE/scripts/pictures" | bash && diff -r -x app.png docs/images "$SOURCE/docs/images")");
    BOOST_TEST(result.status == 0, "run scripts/pictures");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
