#include "support/in_process.hpp"

#include "cli/parser.hpp"
#include "cli/planning.hpp"
#include "run/run.hpp"
#include "text/ascii.hpp"

#include <cstdio>

namespace sgftally::test {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File emptied_file() {
    File file(std::tmpfile(), std::fclose);
    if (!file) throw std::runtime_error("no temporary file");
    return file;
}

std::string content_of(const File& file) {
    if (std::fseek(file.get(), 0, SEEK_END) != 0) throw std::runtime_error("no seek");
    std::string text(static_cast<std::size_t>(std::max(std::ftell(file.get()), 0L)), '\0');
    if (std::fseek(file.get(), 0, SEEK_SET) != 0) throw std::runtime_error("no seek");
    text.resize(std::fread(text.data(), 1, text.size(), file.get()));
    return text;
}

}  // namespace

std::string Outcome::codes() const {
    std::string list;
    const std::string all = messages + output;
    for (const std::string_view line : split(all, '\n')) {
        if (!line.starts_with("stdin:") || !line.ends_with(']')) continue;
        const std::size_t open = line.rfind('[');
        list.append(list.empty() ? "" : " ").append(line.substr(open + 1, line.size() - open - 2));
    }
    return list;
}

Outcome tally(std::string_view words, std::string_view input) {
    const std::vector<std::string_view> parts = split(words, ' ');
    const Command& command = *find_command(parts.front());
    std::vector<std::string> options(parts.begin() + 1, parts.end());
    // Whatever terminal the tests run in must not show.
    options.insert(options.end(), {"--color=never", "--output=/dev/null"});
    Plan plan = make_plan(command, parse_options(command, options, false));

    const File output = emptied_file();
    const File messages = emptied_file();
    plan.inputs.typed = input;
    plan.destination.file.reset();
    plan.destination.descriptor = fileno(output.get());
    plan.message_descriptor = fileno(messages.get());
    plan.shows_progress = false;
    const Counts counts = run(plan);
    return {content_of(output), content_of(messages), counts};
}

std::string rows(std::string_view words, std::string_view input) {
    std::string text = tally(words, input).output;
    if (!contains(words, "-f judge")) text.erase(0, text.find('\n') + 1);
    if (!text.empty()) text.pop_back();
    std::ranges::replace(text, '\n', '|');
    return text;
}

}  // namespace sgftally::test
