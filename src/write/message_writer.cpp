#include "write/message_writer.hpp"

#include "text/display.hpp"

#include <fmt/color.h>
#include <fmt/ranges.h>

namespace sgftally {
namespace {

template <class Number>
Cell cell_of(std::optional<Number> number) {
    return number ? Cell(std::uint64_t{*number}) : Cell{};
}

}  // namespace

MessageWriter::MessageWriter(const MessageStyle& style)
    : style_(style),
      layout_({"file", "line", "line_column", "game", "move", "severity", "code", "message"},
              style.table.value_or(TableStyle{})) {}

void MessageWriter::write(const Message& message, Buffer& out) const {
    const Finding& finding = message.finding;
    std::optional<Place> place;
    if (finding.where.offset && message.locator != nullptr) place = message.locator->place_of(*finding.where.offset);
    if (!style_.table) return write_sentence(message, place, out);

    const std::string text = printable(finding.text);
    const std::array<Cell, 8> cells{message.file,
                                    place ? Cell(place->line) : Cell{},
                                    place ? Cell(place->column) : Cell{},
                                    cell_of(message.game),
                                    cell_of(finding.where.move),
                                    severity_name(finding.code.severity),
                                    finding.code.name,
                                    std::string_view(text)};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        out.append(layout_.before[i]);
        append_cell(out, cells[i], *style_.table);
    }
    out.append(layout_.end);
}

void MessageWriter::write_sentence(const Message& message, std::optional<Place> place, Buffer& out) const {
    const auto& [code, where, text] = message.finding;
    std::vector<std::string> context;
    if (message.game && message.names_game) context.push_back(fmt::format("game {}", *message.game));
    if (where.move) context.push_back(fmt::format("move {}", *where.move));
    out.append(fmt::format("{}{}: {}: {}{}{} [{}]\n", printable(message.file),
                           place ? fmt::format(":{}:{}", place->line, place->column) : "",
                           painted(severity_name(code.severity), code.severity), fmt::join(context, ", "),
                           context.empty() ? "" : ": ", printable(text), code.name));
    if (!place || !style_.with_excerpt) return;
    const Excerpt excerpt = message.locator->excerpt_at(where.offset.value_or(0));
    out.append(fmt::format("    {}\n    {:{}}{}\n", excerpt.text, "", excerpt.indent, painted("^", code.severity)));
}

void MessageWriter::write_rest(std::string_view file, std::uint64_t game, std::uint64_t count, Buffer& out) const {
    out.append(fmt::format("{}: {}: game {}: {} more not shown; sgftally check lists them all\n", printable(file),
                           painted("note", Severity::note), game, count));
}

std::string MessageWriter::painted(std::string_view text, Severity severity) const {
    using enum fmt::terminal_color;
    if (!style_.color) return std::string(text);
    const std::array colors{cyan, magenta, red};
    return fmt::format(fmt::emphasis::bold | fmt::fg(colors[static_cast<std::size_t>(severity)]), "{}", text);
}

}  // namespace sgftally
