#include "support/shell.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace sgftally::test {

std::filesystem::path source_dir() { return SGFTALLY_SOURCE_DIR; }

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error(fmt::format("cannot read {}", path.string()));
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::string other_system() {
    const char* const name = std::getenv("SGFTALLY_SYSTEM");  // NOLINT(concurrency-mt-unsafe)
    return name == nullptr ? "" : name;
}

Shell::Shell() {
    std::string pattern = std::filesystem::temp_directory_path() / "sgftally-test-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no scratch folder");
    top_ = pattern;
    std::filesystem::create_directory(folder());
}

Shell::~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(top_, ignored);
}

void Shell::write(const std::string& name, std::string_view content) const {
    std::ofstream(folder() / name, std::ios::binary) << content;
}

Shell::Result Shell::run(std::string_view command) const {
    write("../command", command);
    const std::string line = fmt::format(
        "cd '{0}' && unset NO_COLOR COLUMNS && SOURCE='{1}' PATH='{2}:{1}/tests/support':\"$PATH\":/usr/games "
        "LC_ALL=C.UTF-8 TERM=xterm "
        "timeout 200 bash -o pipefail ../command </dev/null >../output 2>../errors",
        folder().string(), SGFTALLY_SOURCE_DIR,
        other_system().empty() ? SGFTALLY_BINARY_DIR : SGFTALLY_SOURCE_DIR "/tests/systems/" + other_system());
    const int status = std::system(line.c_str());  // NOLINT(cert-env33-c,concurrency-mt-unsafe)
    return {WEXITSTATUS(status), read_file(top_ / "output"), read_file(top_ / "errors")};
}

bool Shell::has(std::string_view program) const { return run(fmt::format("command -v {}", program)).status == 0; }

}  // namespace sgftally::test
