#include "grammar/diagram.hpp"

#include "grammar/bytes.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <span>

namespace sgftally::grammar {
namespace diagram {

/// Web pages bring no-break and ideographic blanks.
constexpr auto any_space =
    space | byte_order_mark | (one_of<"\xC2"> >> one_of<"\xA0">) | (one_of<"\xE3"> >> one_of<"\x80"> >> one_of<"\x80">);
constexpr auto gap = *any_space;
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
/// The start of a word of prose: three letters that are not just x and o, or a letter beyond ASCII.
constexpr auto word = (letter >> one_of<"a-np-wyz"> >> letter) | (letter >> letter >> one_of<"a-np-wyz">) |
                      (one_of<"\xC3-\xE1\xE4-\xED"> >> one_of<"\x80-\xBF">);

constexpr auto sign = one_of<"XOB#YZW@QP0-9.,+CSTM*?a-z">;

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

/// The lines, without those that are empty or only define a link.
std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    const auto on_line = [&](const auto& context) {
        if (!starts_with(matched(context), empty_line | link_line)) lines.push_back(matched(context));
    };
    starts_with(text, x3::raw[rest_of_line][on_line] % line_break);
    return lines;
}

/// What stands between the blanks and edges of a line, after its `$$`.
std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    const auto on_word = [&](const auto& context) { words.push_back(matched(context)); };
    const auto separator = any_space | '|' | tag;
    starts_with(line, line_start >> *(separator | x3::raw[+(!separator >> any_byte)][on_word]));
    return words;
}

/// The number that a word spells, or -1.
int number_in(std::string_view text) {
    int number = -1;
    return starts_with(text, &digit >> into(number) >> x3::eoi) ? number : -1;
}

/// `A B C`, from any letter on and with or without I.
bool is_column_letters(std::string_view line) {
    const std::vector<std::string_view> words = words_of(line);
    const auto is_letters = [](std::string_view one) { return starts_with(one, x3::repeat(1, 2)[letter] >> x3::eoi); };
    const auto breaks_order = [](std::string_view one, std::string_view next) {
        const int last = one.back() | ' ';
        return (next.back() | ' ') != (last == 'z' ? 'a' : last + 1) && (last != 'h' || (next.back() | ' ') != 'j');
    };
    return words.size() > 1 && std::ranges::all_of(words, is_letters) && line.find('|') == std::string_view::npos &&
           std::ranges::adjacent_find(words, breaks_order) == words.end();
}

/// Whether the first line is a title, and neither a row, an edge nor the letters of the columns.
bool is_title(std::string_view line, std::span<const std::string_view> below) {
    const Row row = read_row(line);
    if (row.left_edge || starts_with(line, edge_line)) return false;
    const auto is_long = [](std::string_view one) { return one.size() > 1; };
    const auto next_row = std::ranges::find_if(
        below, [](std::string_view one) { return !starts_with(one, edge_line) && !is_column_letters(one); });
    const std::vector<std::string_view> own = words_of(line);
    std::vector<std::string_view> next = next_row == below.end() ? own : words_of(*next_row);
    const auto follows = [](std::string_view one, std::string_view other) {
        return std::min(number_in(one), number_in(other)) >= 0 && std::abs(number_in(one) - number_in(other)) == 1;
    };
    const bool is_numbered_row = own.size() > 1 && own.size() == next.size() &&
                                 (follows(own.front(), next.front()) || follows(own.back(), next.back()));
    if (is_numbered_row || (is_column_letters(line) && !starts_with(line, settings))) return false;

    std::erase_if(next, [](std::string_view one) { return number_in(one) >= 10; });
    const bool has_spaced_rows = next.size() > 1 && std::ranges::none_of(next, is_long);
    if (has_spaced_rows && starts_with(line, before_title) && std::ranges::any_of(own, is_long)) return true;
    // Small letters are labels too, so a line that is a valid row like the next is no title, even if it has a word.
    const bool is_like_next = !below.empty() && row.rest.empty() && row.signs.find('.') != std::string::npos &&
                              row.signs.size() == read_row(below.front()).signs.size();
    return !is_like_next && (starts_with(line, settings) || find_rule(line, 0, word) != std::string_view::npos);
}

/// Takes column letters off the first and the last line, and returns whether there were any. Small letters in order
/// are the labels of a row, unless an edge or the numbers of the rows say otherwise.
bool take_column_letters(std::vector<std::string_view>& lines) {
    const auto is_coordinates = [](std::string_view line, std::string_view beside) {
        const Row row = read_row(line);
        return is_column_letters(line) && (!row.rest.empty() || starts_with(beside, edge_line) ||
                                           read_row(beside).signs.size() != row.signs.size());
    };
    const std::size_t before = lines.size();
    if (lines.size() > 1 && is_coordinates(lines[0], lines[1])) lines.erase(lines.begin());
    if (lines.size() > 1 && is_coordinates(lines.back(), lines[lines.size() - 2])) lines.pop_back();
    return lines.size() < before;
}

/// Takes the number off one end of every row, if they count the rows. Returns whether it has taken them.
/// Digits are also numbered stones. So unless something makes it certain that they are coordinates, there must be three
/// or more that count down, as on a board, and that do not continue the numbers of other stones.
bool take_row_numbers(std::span<std::string_view> rows, bool at_left, bool is_certain) {
    std::vector<std::string_view> numbers;
    std::vector<std::string_view> other_numbers;
    for (const std::string_view row : rows) {
        const std::vector<std::string_view> words = words_of(row);
        if (words.size() < 2) return false;
        const std::string_view number = numbers.emplace_back(at_left ? words.front() : words.back());
        const auto at = static_cast<std::size_t>(number.data() - row.data());
        const std::size_t edge = at_left ? row.find('|') : row.rfind('|');
        const bool is_outside =
            edge != std::string_view::npos && (at_left ? edge == row.find_first_not_of(" \t", at + number.size())
                                                       : edge == row.find_last_not_of(" \t", at - 1));
        const bool is_inside = !is_outside && edge != std::string_view::npos && (edge < at) == at_left;
        if (number_in(number) < 0 || is_inside) return false;
        is_certain =
            is_certain || is_outside || number.size() > 1 || (words.size() > 2 && words.front() == words.back());
        std::ranges::copy_if(words, std::back_inserter(other_numbers),
                             [&](std::string_view one) { return one != number && number_in(one) >= 0; });
    }
    const auto count_by = [&](int step) {
        return std::ranges::adjacent_find(numbers, [&](std::string_view one, std::string_view next) {
                   return number_in(next) != number_in(one) + step;
               }) == numbers.end();
    };
    const bool could_be_moves = std::ranges::count(other_numbers | std::views::join, numbers.back().back() - 1) > 0;
    const bool are_coordinates =
        is_certain ? count_by(-1) || count_by(1) : count_by(-1) && rows.size() >= 3 && !could_be_moves;
    if (!are_coordinates) return false;
    for (std::size_t i = 0; i < rows.size(); ++i)
        rows[i] = at_left ? std::string_view(numbers[i].end(), rows[i].end())
                          : std::string_view(rows[i].begin(), numbers[i].begin());
    return true;
}

void take_coordinates(std::vector<std::string_view>& lines) {
    const bool has_letters = take_column_letters(lines);
    std::span<std::string_view> rows = lines;
    while (!rows.empty() && starts_with(rows.front(), edge_line)) rows = rows.subspan(1);
    while (!rows.empty() && starts_with(rows.back(), edge_line)) rows = rows.first(rows.size() - 1);
    if (rows.empty()) return;
    const bool has_left = take_row_numbers(rows, true, has_letters);
    take_row_numbers(rows, false, has_letters || has_left);
}

void add_row(std::string_view line, TextDiagram& result) {
    const Row row = read_row(line);
    const std::string_view line_end = line.substr(line.size());
    if (!row.rest.empty() && row.right_edge) throw SyntaxError(row.rest, "after-edge", "nothing may follow the edge |");
    if (!row.rest.empty()) {
        throw SyntaxError(row.rest, "no-sign",
                          "this is no sign of a diagram, which has X and O for stones, . for an "
                          "empty point, and x, o and ? for a choice");
    }
    if (row.signs.empty()) throw SyntaxError(line, "empty-row", "this row has no point");
    if (result.bottom_edge)
        throw SyntaxError(line, "row-below-edge", "a row follows the bottom edge; a file holds one diagram");
    if (result.rows.empty()) {
        result.first_row = line;
        result.left_edge = row.left_edge;
        result.right_edge = row.right_edge;
    } else if (row.signs.size() != result.rows.front().size()) {
        const std::string own = std::to_string(row.signs.size());
        const std::string first = std::to_string(result.rows.front().size());
        throw SyntaxError(line_end, "uneven-rows", "this row has " + own + " points, and the first has " + first,
                          {own, first});
    } else if (row.left_edge != result.left_edge || row.right_edge != result.right_edge) {
        throw SyntaxError(row.left_edge != result.left_edge ? line : line_end, "uneven-edge",
                          "the edge | must stand in every row, or in none");
    }
    result.rows.push_back(row.signs);
}

}  // namespace diagram

TextDiagram parse_diagram(std::string_view text) {
    using namespace diagram;
    TextDiagram result;
    std::vector<std::string_view> lines = lines_of(text);
    if (!lines.empty() && is_title(lines.front(), std::span(lines).subspan(1))) {
        result.white_first = starts_with(lines.front(), white_first);
        lines.erase(lines.begin());
    }
    take_coordinates(lines);
    for (const std::string_view line : lines) {
        if (starts_with(line, edge_line)) {
            bool& edge = result.rows.empty() ? result.top_edge : result.bottom_edge;
            edge = true;
        } else {
            add_row(line, result);
        }
    }
    if (result.rows.empty()) throw SyntaxError(text, "no-rows", "there is no row of points");
    return result;
}

}  // namespace sgftally::grammar
