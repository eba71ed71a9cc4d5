#include "text/message.hpp"

#include "text/display.hpp"

#include <fmt/color.h>
#include <fmt/ranges.h>

namespace sgftally {

std::string sentence_of(const Message& message, bool in_color) {
    const Finding& finding = message.finding;
    const auto painted = [&](std::string_view text) {
        using enum fmt::terminal_color;
        const auto color = std::array{cyan, magenta, red}[static_cast<std::size_t>(finding.code.severity)];
        return in_color ? fmt::format(fmt::emphasis::bold | fmt::fg(color), "{}", text) : std::string(text);
    };
    std::vector<std::string> context;
    if (message.game && message.names_game) context.push_back(fmt::format("game {}", *message.game));
    if (finding.where.move) context.push_back(fmt::format("move {}", *finding.where.move));
    std::string text = fmt::format(
        "{}{}: {}: {}{}{}{}\n", printable(message.file),
        message.place ? fmt::format(":{}:{}", message.place->line, message.place->column) : "",
        painted(severity_name(finding.code.severity)), fmt::join(context, ", "), context.empty() ? "" : ": ",
        printable(finding.text), finding.code.name.empty() ? "" : fmt::format(" [{}]", finding.code.name));
    if (message.excerpt) text += with_caret(*message.excerpt, painted("^")) + '\n';
    return text;
}

}  // namespace sgftally
