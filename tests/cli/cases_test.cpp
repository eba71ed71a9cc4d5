#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(cases_test)

/// A case of tests/cases/GROUP.txt. It runs under bash, in a copy of tests/cases/input:
///
///     # its title
///     $ the command
///     each line that it must print
///     ! text that standard error must hold (`! *` for anything; without such a line, nothing at all)
///     ? its exit status, if not 0
struct Case {
    std::string title;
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

/// Why tests/systems/left-out.txt says that the case cannot hold on the system under test, if it does.
std::optional<std::string> reason_to_leave_out(const Case& example) {
    const std::string list = read_file(source_dir() / "tests/systems/left-out.txt");
    std::string_view heading;
    for (const std::string_view line : split(list, '\n')) {
        if (!line.starts_with(' ')) heading = line;
        if (trim(line) == example.title && is_one_of(other_system(), heading.substr(0, heading.find(':'))))
            return std::string(heading);
    }
    return std::nullopt;
}

void check_case(const Case& example) {
    BOOST_TEST_INFO_SCOPE(example.title);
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

std::vector<std::filesystem::path> groups() {
    std::vector<std::filesystem::path> files;
    for (const auto& file : std::filesystem::directory_iterator(source_dir() / "tests/cases")) {
        if (file.path().extension() == ".txt") files.push_back(file.path());
    }
    return files;
}

/// The group's file is named after `--` on the command line. Without one, all of tests/cases are run.
BOOST_AUTO_TEST_CASE(every_case_of_the_group) {
    const auto& program = boost::unit_test::framework::master_test_suite();
    int count = 0;
    for (const auto& file : program.argc > 1 ? std::vector<std::filesystem::path>{program.argv[1]} : groups()) {
        for (const Case& example : cases_in(read_file(file))) {
            const std::optional<std::string> reason = reason_to_leave_out(example);
            reason ? fmt::print("left out: {} ({})\n", example.title, *reason) : check_case(example);
            ++count;
        }
    }
    BOOST_TEST(count > 0);
}

BOOST_AUTO_TEST_CASE(each_case_that_is_left_out_exists_once) {
    std::string titles = "\n";
    for (const std::filesystem::path& file : groups()) {
        for (const Case& example : cases_in(read_file(file))) titles += example.title + '\n';
    }
    const std::string list = read_file(source_dir() / "tests/systems/left-out.txt");
    for (const std::string_view line : split(list, '\n')) {
        const std::string title = fmt::format("\n{}\n", trim(line));
        if (line.starts_with(' '))
            BOOST_TEST((contains(titles, title) && titles.find(title) == titles.rfind(title)), line);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
