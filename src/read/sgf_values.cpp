#include "read/sgf_values.hpp"

#include "read/info_values.hpp"
#include "text/ascii.hpp"
#include "text/finding.hpp"
#include "text/sgf_text.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

constexpr int kAlphabet = 26;

/// Capitals are lines 27 to 52 where a board has them, and elsewhere the same as small letters.
std::optional<Point> parse_letters(std::string_view letters, Size size) {
    if (letters.size() != 2 || !is_letter(letters[0]) || !is_letter(letters[1])) return std::nullopt;
    const int capitals_from = size.fits(kAlphabet) ? 0 : kAlphabet;
    const auto line = [&](char letter) { return is_lower(letter) ? letter - 'a' : letter - 'A' + capitals_from; };
    return Point::at(line(letters[1]), line(letters[0]));
}

std::string bare(std::string_view value) {
    return value.size() == 2 && is_letter(value[0]) && is_letter(value[1]) ? std::string(value)
                                                                           : without_blanks(unescape_sgf(value));
}

}  // namespace

std::optional<Point> parse_move(std::string_view value, Size size) {
    constexpr int kOldPass = 19;  // `tt`
    const std::string letters = bare(value);
    const std::optional<Point> point = parse_letters(letters, size);
    if (point && size.contains(*point)) return point;
    if (point == Point::at(kOldPass, kOldPass) && size.fits(kOldPass)) return kPass;
    if (letters.empty() || to_lower(letters) == "pass") return kPass;
    return std::nullopt;
}

std::optional<Region> parse_rectangle(std::string_view value, Size size) {
    const std::string letters = bare(value);
    const std::size_t colon = letters.find(':');
    const std::optional<Point> a = parse_letters(std::string_view(letters).substr(0, colon), size);
    const std::optional<Point> b = parse_letters(std::string_view(letters).substr(colon + 1), size);
    if (!a || !b || !size.contains(*a) || !size.contains(*b)) return std::nullopt;
    return Region{Point{std::min(a->row, b->row), std::min(a->col, b->col)},
                  Point{std::max(a->row, b->row), std::max(a->col, b->col)}};
}

std::optional<Size> parse_size(std::string_view value) {
    const std::string text = without_blanks(to_half_width(value));
    const std::size_t between = text.find_first_of(":xX*");
    const std::optional<int> width = parse_number(std::string_view(text).substr(0, between));
    const std::optional<int> height = parse_number(std::string_view(text).substr(between + 1));
    if (!width || !height || !Size{*width, *height}.valid()) return std::nullopt;
    return Size{*width, *height};
}

std::string describe_bad_size(std::string_view value) {
    return fmt::format("the board's size is {}, and boards go from 1 to {} lines", quote(value), kMaxLines);
}

}  // namespace sgftally
