#include "support/needs.hpp"
#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(cases_test)

/// A case of tests/cases/GROUP.txt. It runs under bash, in a copy of tests/cases/input:
///
///     # its title
///     @ a program that it needs and that not every machine has, if any
///     $ the command
///     each line that it must print
///     ! text that standard error must hold (`! *` for anything; without such a line, nothing at all)
///     ? its exit status, if not 0
struct Case {
    std::string title;
    std::vector<std::string> programs{};
    std::string command{};
    std::string output{};
    std::vector<std::string> errors{};
    int status = 0;
};

std::vector<Case> cases_in(const std::string& text) {
    std::vector<Case> cases;
    for (const std::string_view line : split(text, '\n')) {
        const std::string rest(line.substr(std::min<std::size_t>(line.size(), 2)));
        if (line.starts_with("# ")) {
            cases.push_back({rest});
        } else if (line.starts_with("@ ")) {
            cases.back().programs.push_back(rest);
        } else if (line.starts_with("$ ")) {
            cases.back().command += rest + '\n';
        } else if (line.starts_with("! ")) {
            cases.back().errors.push_back(rest);
        } else if (line.starts_with("? ")) {
            cases.back().status = to_number(rest).value_or(-1);
        } else if (!line.empty()) {
            cases.back().output.append(line).append("\n");
        }
    }
    return cases;
}

void check_case(const Case& example) {
    BOOST_TEST_INFO_SCOPE(example.title);
    if (!std::ranges::all_of(example.programs, can_run_program)) return;
    const Shell shell;
    std::filesystem::copy(source_dir() / "tests/cases/input", shell.folder());
    const Shell::Result result = shell.run(example.command);
    BOOST_TEST(result.output == example.output);
    BOOST_TEST(result.status == example.status);
    if (example.errors.empty()) BOOST_TEST(result.errors == "");
    BOOST_TEST((!contains(result.errors, "Sanitizer") && !contains(result.errors, "runtime error")), result.errors);
    for (const std::string& text : example.errors)
        BOOST_TEST((text == "*" || contains(result.errors, text)), text << " is not in " << result.errors);
}

/// The group is named after `--` on the command line. Without one, all are run.
BOOST_AUTO_TEST_CASE(every_case_of_the_group) {
    const auto& program = boost::unit_test::framework::master_test_suite();
    int count = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_dir() / "tests/cases")) {
        if (file.path().extension() != ".txt" || (program.argc > 1 && file.path().stem() != program.argv[1])) continue;
        for (const Case& example : cases_in(read_file(file.path()))) {
            check_case(example);
            ++count;
        }
    }
    BOOST_TEST(count > 0);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
