// Writes the man page and the completions into the current folder, as a step of the build.
#include "manual/manual.hpp"

#include <fstream>

namespace {

bool save(const char* name, const std::string& text) { return (std::ofstream(name) << text).flush().good(); }

}  // namespace

int main() {
    using namespace sgftally;
    const bool saved = save("sgftally.1", man_page()) && save("sgftally.bash", bash_completion()) &&
                       save("_sgftally", zsh_completion()) && save("sgftally.fish", fish_completion());
    return saved ? 0 : 1;
}
