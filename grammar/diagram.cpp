#include "grammar/diagram.hpp"

#include "grammar/bytes.hpp"

#include <optional>

namespace sgftally::grammar {
namespace diagram {
namespace {

// NOLINTBEGIN(readability-identifier-naming)
/// Web pages bring no-break and ideographic blanks.
constexpr auto gap = *(space | byte_order_mark | (one_of<"\xC2"> >> one_of<"\xA0">) |
                       (one_of<"\xE3"> >> one_of<"\x80"> >> one_of<"\x80">));
constexpr auto tag = '[' >> -x3::lit('/') >> (x3::lit("go") | "Go" | "GO" | "diagram" | "Diagram") >> ']';
constexpr auto line_start = gap >> -tag >> gap >> -x3::lit("$$");
constexpr auto end = gap >> -tag >> gap >> x3::eoi;

constexpr auto empty_line = line_start >> end;
constexpr auto link_line = line_start >> gap >> (('[' >> +none_of<"]"> >> ']') | ('{' >> +none_of<"}"> >> '}')) >> end;
constexpr auto edge_line = line_start >> gap >> -x3::lit('|') >> +(gap >> one_of<"+-">) >> gap >> -x3::lit('|') >> end;

/// `$$Wcm31 A title`: who starts, coordinates, the board's size, and the first number.
constexpr auto before_title = gap >> -tag >> gap >> "$$";
constexpr auto settings = before_title >> &one_of<"BWcm0-9"> >> -one_of<"BW"> >> -x3::lit('c') >> *digit >>
                          -('m' >> +digit) >> (&space | end);
constexpr auto white_first = before_title >> 'W';
constexpr auto word = (letter >> one_of<"a-np-wyz"> >> letter) | (letter >> letter >> one_of<"a-np-wyz">) |
                      (one_of<"\xC3-\xE1\xE4-\xED"> >> one_of<"\x80-\xBF">);

constexpr auto sign = one_of<"XOB#YZW@QP0-9.,CSTM*?a-z">;
// NOLINTEND(readability-identifier-naming)

struct Row {
    std::string signs;
    bool left_edge = false;
    bool right_edge = false;
    std::string_view rest;  ///< from the first thing that is no sign
};

Row read_row(std::string_view line) {
    Row row;
    const auto on_sign = [&](const auto& context) { row.signs += matched(context); };
    const auto edge = [](bool& has_it) { return -(gap >> x3::lit('|')[([&has_it](const auto&) { has_it = true; })]); };
    const auto points = line_start >> edge(row.left_edge) >> *(gap >> x3::raw[sign][on_sign]) >> edge(row.right_edge);
    row.rest = line.substr(match_length(line, points >> gap >> -end));
    return row;
}

/// The lines that say something.
std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    const auto on_line = [&](const auto& context) {
        if (!starts_with(matched(context), empty_line | link_line)) lines.push_back(matched(context));
    };
    starts_with(text, x3::raw[rest_of_line][on_line] % line_break);
    return lines;
}

/// Small letters are labels too, so words make no title of what is a good first row.
bool starts_with_title(const std::vector<std::string_view>& lines) {
    const Row row = read_row(lines.front());
    const bool is_like_next = lines.size() > 1 && row.rest.empty() && row.signs.find('.') != std::string::npos &&
                              row.signs.size() == read_row(lines[1]).signs.size();
    if (is_like_next || row.left_edge) return false;
    return starts_with(lines.front(), settings) || find_rule(lines.front(), 0, word) != std::string_view::npos;
}

void add_row(std::string_view line, TextDiagram& result) {
    const Row row = read_row(line);
    const std::string_view line_end = line.substr(line.size());
    if (!row.rest.empty()) {
        throw SyntaxError(row.rest, row.right_edge
                                        ? "nothing may follow the edge |"
                                        : "this is no sign of a diagram, which has X and O for stones, . for an "
                                          "empty point, and x, o and ? for a choice");
    }
    if (row.signs.empty()) throw SyntaxError(line, "this row has no point");
    if (result.bottom_edge) throw SyntaxError(line, "a row follows the bottom edge; a file holds one diagram");
    if (result.rows.empty()) {
        result.first_row = line;
        result.left_edge = row.left_edge;
        result.right_edge = row.right_edge;
    } else if (row.signs.size() != result.rows.front().size()) {
        throw SyntaxError(line_end, "this row has " + std::to_string(row.signs.size()) + " points, and the first has " +
                                        std::to_string(result.rows.front().size()));
    } else if (row.left_edge != result.left_edge || row.right_edge != result.right_edge) {
        throw SyntaxError(row.left_edge != result.left_edge ? line : line_end,
                          "the edge | must stand in every row, or in none");
    }
    result.rows.push_back(row.signs);
}

}  // namespace
}  // namespace diagram

TextDiagram parse_diagram(std::string_view text) {
    using namespace diagram;
    TextDiagram result;
    std::vector<std::string_view> lines = lines_of(text);
    if (!lines.empty() && starts_with_title(lines)) {
        result.white_first = starts_with(lines.front(), white_first);
        lines.erase(lines.begin());
    }
    for (const std::string_view line : lines) {
        if (starts_with(line, edge_line)) {
            (result.rows.empty() ? result.top_edge : result.bottom_edge) = true;
        } else {
            add_row(line, result);
        }
    }
    if (result.rows.empty()) throw SyntaxError(text, "there is no row of points");
    return result;
}

}  // namespace sgftally::grammar
