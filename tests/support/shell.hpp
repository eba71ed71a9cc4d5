// The real program, run from bash.
#pragma once

#include <filesystem>
#include <string>

namespace sgftally::test {

std::filesystem::path source_dir();

std::string read_file(const std::filesystem::path& path);

/// The folder of tests/systems that SGFTALLY_SYSTEM names, whose program then takes the place of the one just built.
std::string other_system();

/// A scratch folder to run commands in, with `sgftally` on PATH and `$SOURCE` naming the checkout.
class Shell {
public:
    struct Result {
        int status;
        std::string output;
        std::string errors;
    };

    Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    [[nodiscard]] std::filesystem::path folder() const { return top_ / "work"; }
    void write(const std::string& name, std::string_view content) const;
    [[nodiscard]] Result run(std::string_view command) const;
    [[nodiscard]] bool has(std::string_view program) const;

private:
    std::filesystem::path top_;
};

}  // namespace sgftally::test
