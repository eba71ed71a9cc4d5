#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <boost/test/unit_test.hpp>

#include <map>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(layers_test)

BOOST_AUTO_TEST_CASE(includes_run_one_way) {
    const std::map<std::string, std::string_view> allowed{
        {"grammar", "boost/spirit"},
        {"go", ""},
        {"text", ""},
        {"input", "text"},
        {"read", "grammar go text input"},
        {"analysis", "go text"},
        {"write", "go text read analysis"},
        {"draw", "go text read analysis write"},
        {"run", "go text input read analysis write"},
        {"cli", "go text input read analysis write draw run boost/program_options.hpp"},
        {"manual", "text cli"}};
    int includes = 0;
    for (const char* top : {"grammar", "src"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_dir() / top)) {
            if (!is_one_of(file.path().extension().string(), ".cpp .hpp")) continue;
            const std::string layer = file.path().parent_path().filename();
            const std::string text = read_file(file.path());
            for (const std::string_view line : split(text, '\n')) {
                if (!line.starts_with("#include \"") && !line.starts_with("#include <boost")) continue;
                const std::vector<std::string_view> parts = split(line.substr(10, line.size() - 11), '/');
                const std::string used =
                    std::string(parts[0]).append(parts[0] == "boost" ? "/" + std::string(parts[1]) : "");
                BOOST_TEST((used == layer || is_one_of(used, allowed.at(layer))), file.path() << " includes " << used);
                ++includes;
            }
        }
    }
    BOOST_TEST(includes > 100);
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
