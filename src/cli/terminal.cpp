#include "cli/terminal.hpp"

#include "input/file_source.hpp"
#include "read/formats.hpp"
#include "run/output_file.hpp"
#include "run/surroundings.hpp"
#include "text/ascii.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sgftally {
namespace {

/// A pasted heading, such as "Input", is no line of stones.
bool is_whole_judge_input(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    lines.pop_back();
    const bool has_heading =
        !lines.empty() && !trim(lines.front()).empty() && !judge_format().recognises(lines.front());
    if (lines.size() < (has_heading ? 3 : 2)) return false;
    return detect_game_format(text) == nullptr && (trim(text).empty() || judge_format().recognises(text));
}

}  // namespace

bool wants_color(std::string_view choice, bool is_terminal) {
    if (choice != "auto") return choice == "always";
    return is_terminal && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

void reserve_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        // Opened the wrong way round, so that using it still fails.
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

bool names_terminal(const std::string& path) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || !S_ISCHR(status.st_mode)) return false;
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    const bool is_terminal = ::isatty(descriptor) != 0;
    if (descriptor >= 0) ::close(descriptor);
    return is_terminal;
}

std::size_t terminal_width() {
    if (winsize size{}; ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size.ws_col;
    const std::size_t columns = to_number<std::size_t>(environment("COLUMNS")).value_or(0);
    return columns > 0 ? columns : 80;
}

std::optional<std::string> read_typed_input() {
    if (::isatty(STDIN_FILENO) == 0) return std::nullopt;
    write_all(STDERR_FILENO,
              "Reading standard input. Type Black's stones on one line and White's on the next, as pairs\n"
              "of row and column; or paste a game and press Ctrl-D. For help: sgftally --help\n");
    std::string text;
    FileSource terminal{std::string(kStandardInput)};
    constexpr std::size_t kMostJudgeLines = 3;
    for (std::size_t lines = 0; lines > kMostJudgeLines || !is_whole_judge_input(text); ++lines) {
        const std::string_view line = terminal.peek(1);
        if (line.empty()) break;
        text += line;
        terminal.skip(line.size());
    }
    return text;
}

}  // namespace sgftally
