#include "request/commands.hpp"
#include "support/needs.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

#include <set>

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

/// In a `console` block, `$ ` starts a command and `> ` goes on with it.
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

BOOST_AUTO_TEST_CASE(the_examples_print_what_the_pages_say) {
    for (const std::filesystem::path& page : pages()) {
        const Shell shell;
        BOOST_TEST_REQUIRE(
            shell.run(R"sh(cp -r "$SOURCE/samples" . && mkdir scripts && ln -s "$(command -v sgftally)" scripts/run)sh")
                .status == 0);
        for (const auto& [command, output] : examples_in(read_file(page))) {
            const auto lacks = [&, &line = command](const std::string& program) {
                return contains(line, program) && !can_run_program(program);
            };
            if (lacks("duckdb") || lacks("parallel")) continue;
            const std::string got = shell.run("exec 2>&1\n" + command).output;
            BOOST_TEST(got == output, page.filename() << ": " << command << " prints\n" << got);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_column_option_and_code_has_its_entry) {
    std::string docs;
    for (const std::filesystem::path& page : pages()) {
        if (page.parent_path().filename() == "docs") docs += read_file(page);
    }
    const auto expect = [&](std::string_view name) { BOOST_TEST(contains(docs, name), "docs/ lacks " << name); };
    std::set<const Table*> tables;
    for (const Command& command : all_commands()) {
        if (command.table != nullptr) tables.insert(&command.table());
    }
    for (const Table* table : tables) {
        BOOST_TEST_INFO_SCOPE(table->name);
        for (const Column* column : table->columns) expect(fmt::format("`{}`", column->name));
    }
    for (const Option& option : all_options()) expect(fmt::format("--{}", option.name));
    const std::string codes = read_file(source_dir() / "src/text/code.hpp");
    for (const std::string_view line : split(codes, '\n')) {
        if (line.starts_with("inline constexpr Code")) expect(fmt::format("`{}`", split(line, '"')[1]));
    }
}

BOOST_AUTO_TEST_CASE(links_lead_somewhere) {
    for (const std::filesystem::path& page : pages()) {
        const std::string text = read_file(page);
        for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string target = text.substr(at + 2, text.find_first_of(")#", at) - at - 2);
            if (!contains(target, ";"))
                BOOST_TEST(exists(page.parent_path() / target), page.filename() << " links to " << target);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_pictures_are_those_that_the_script_draws) {
    const Shell::Result result = Shell().run(
        R"(cp -r "$SOURCE/samples" . && mkdir -p docs/images && sed -n 's,^scripts/run,sgftally,p' "$SOURCE/scripts/pictures" | bash && diff -r docs/images "$SOURCE/docs/images")");
    BOOST_TEST(result.status == 0, "run scripts/pictures");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
