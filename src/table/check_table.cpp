#include "table/check_table.hpp"

#include "table/table.hpp"
#include "text/display.hpp"

namespace sgftally {
namespace message_rows {

using Messages = const MessageRows&;
using Row = std::size_t;

constexpr auto of_message(std::string_view name, std::string_view help, auto value) {
    return column_of<MessageRows>(name, needs::kRow, help, value);
}

Integer part_of(const std::optional<Place>& place, std::uint64_t Place::* part) {
    return place ? Integer((*place).*part) : std::nullopt;
}

// clang-format off
constexpr std::array kColumns{
    of_message("file", "the path as given; ARCHIVE/MEMBER in an archive; stdin",
               [](Messages m, Row r) -> std::string_view { return m.messages[r].file; }),
    of_message("line", "from 1; empty if the finding has no place",
               [](Messages m, Row r) { return part_of(m.messages[r].place, &Place::line); }),
    of_message("line_column", "from 1, in characters",
               [](Messages m, Row r) { return part_of(m.messages[r].place, &Place::column); }),
    of_message("game", "the game's number in its file; empty for the file as a whole",
               [](Messages m, Row r) { return Integer(m.messages[r].game); }),
    of_message("move", "the move that it is about, if any",
               [](Messages m, Row r) { return Integer(m.messages[r].finding.where.move); }),
    of_message("severity", "error, warning or note",
               [](Messages m, Row r) { return severity_name(m.messages[r].finding.code.severity); }),
    of_message("code", "the kind of finding, for scripts to match",
               [](Messages m, Row r) { return m.messages[r].finding.code.name; }),
    of_message("message", "the cause, in words that may change",
               [](Messages m, Row r) { return printable(m.messages[r].finding.text); }),
};
// clang-format on

}  // namespace message_rows

const Table& check_table() {
    static const Table table{"check", "file,line,line_column,game,move,severity,code,message",
                             join_columns({message_rows::kColumns}), nullptr};
    return table;
}

}  // namespace sgftally
