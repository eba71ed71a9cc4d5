#include "support/shell.hpp"
#include "text/ascii.hpp"

#include <boost/test/unit_test.hpp>

#include <map>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(layers_test)

struct Include {
    std::filesystem::path file;
    std::string layer;
    std::string header;
    bool is_ours;
};

std::vector<Include> all_includes() {
    constexpr std::string_view kDirective = "#include ";
    std::vector<Include> includes;
    for (const char* top : {"grammar", "src"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(source_dir() / top)) {
            if (!is_one_of(file.path().extension().string(), ".cpp .hpp")) continue;
            const std::string text = read_file(file.path());
            for (const std::string_view line : split(text, '\n')) {
                if (!line.starts_with(kDirective)) continue;
                const std::string_view rest = line.substr(kDirective.size() + 1);
                includes.push_back({file.path(), file.path().parent_path().filename(),
                                    std::string(rest.substr(0, rest.find_first_of("\">"))),
                                    line[kDirective.size()] == '"'});
            }
        }
    }
    BOOST_TEST_REQUIRE(includes.size() > 100U);
    return includes;
}

BOOST_AUTO_TEST_CASE(includes_run_one_way) {
    const std::map<std::string, std::string_view> allowed{
        {"grammar", ""},
        {"go", ""},
        {"text", ""},
        {"read", "grammar go text"},
        {"replay", "go text"},
        {"patterns", "go replay"},
        {"tactics", "go text replay"},
        {"network", "go text tactics"},
        {"score", "go tactics network"},
        {"problems", "go replay tactics network score"},
        {"table", "grammar go text read replay patterns tactics network score problems"},
        {"write", "go text read replay patterns tactics network score problems table"},
        {"draw", "go text read replay patterns tactics network score problems"},
        {"report", "go text read replay patterns tactics network score problems write draw"},
        {"commands", "grammar go text read replay patterns tactics network score problems table write draw report"},
        {"system", "text"},
        {"input", "text system"},
        {"run", "grammar go text read write commands system input"},
        {"cli", "text commands system input run"},
        {"web", "go text read replay network problems write report commands input run cli"},
        {"manual", "text commands cli"},
        {"python", "text table commands system run"}};
    for (const auto& [file, layer, header, is_ours] : all_includes()) {
        const std::string_view used = split(header, '/').front();
        if (is_ours) BOOST_TEST((used == layer || is_one_of(used, allowed.at(layer))), file << " includes " << header);
    }
}

BOOST_AUTO_TEST_CASE(each_large_library_stays_in_its_layer) {
    const std::map<std::string_view, std::string_view> homes{
        {"boost/spirit", "grammar"},  {"boost/program_options", "cli"},
        {"nlohmann/", "read report"}, {"pybind11/", "python"},
        {"archive", "input"},         {"zlib.h", "text input"},
        {"iconv.h", "text"},          {"utf8proc.h", "text"}};
    for (const Include& include : all_includes()) {
        for (const auto& [library, home] : homes) {
            if (include.header.starts_with(library))
                BOOST_TEST(is_one_of(include.layer, home), include.file << " includes " << include.header);
        }
    }
}

/// The system's headers are too many to list, so this lists the others.
BOOST_AUTO_TEST_CASE(only_the_system_layer_knows_the_system_and_only_the_top_layers_know_threads) {
    for (const auto& [file, layer, header, is_ours] : all_includes()) {
        if (is_ours || layer == "system") continue;
        const bool is_for_files =
            is_one_of(header, "cstdio iostream filesystem clocale") || (header == "fstream" && layer != "manual");
        const bool is_for_threads = is_one_of(
            header, "csignal thread mutex shared_mutex future condition_variable semaphore latch barrier stop_token");
        const bool is_standard =
            !contains(header, ".") && !is_for_files && (!is_for_threads || is_one_of(layer, "run cli python"));
        const bool is_library = is_one_of(split(header, '/').front(),
                                          "boost fmt nlohmann pybind11 iconv.h utf8proc.h immintrin.h arm_neon.h "
                                          "wasm_simd128.h emscripten archive.h archive_entry.h "
                                          "zlib.h bzlib.h lzma.h zstd.h zstd_errors.h");
        BOOST_TEST((is_standard || is_library), file << " includes " << header);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
