#include "support/in_process.hpp"

#include "cli/command_line.hpp"
#include "run/run.hpp"
#include "text/ascii.hpp"

namespace sgftally::test {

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

Request request_for(std::string_view words, const std::vector<std::string>& more_words, std::string_view pattern) {
    const std::vector<std::string_view> parts = split(words, ' ');
    const Command& command = *find_command(parts.front());
    std::vector<std::string> options(parts.begin() + 1, parts.end());
    options.insert(options.end(), more_words.begin(), more_words.end());
    Options parsed = parse_options(command, options, true);
    parsed.jobs = 1;
    const auto load_pattern = [pattern](const std::string& name, Size size) {
        return parse_pattern(name, pattern, size);
    };
    return make_request(command, parsed, {.load_pattern = load_pattern});
}

Outcome tally(std::string_view words, std::string_view input, const std::vector<std::string>& more_words,
              std::string_view pattern) {
    Outcome outcome;
    MemorySink sink(outcome);
    outcome.counts =
        run(request_for(words, more_words, pattern), {.paths = {"-"}, .in_memory = {{"-", std::string(input)}}}, sink);
    return outcome;
}

std::string rows(std::string_view words, std::string_view input, const std::vector<std::string>& more_words) {
    std::string text = tally(words, input, more_words).output;
    if (!contains(words, "-f judge")) text.erase(0, text.find('\n') + 1);
    if (!text.empty()) text.pop_back();
    std::ranges::replace(text, '\n', '|');
    return text;
}

}  // namespace sgftally::test
