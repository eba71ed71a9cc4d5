#include "read/sgf_values.hpp"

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

std::string standard_name(std::string_view written) {
    if (std::ranges::all_of(written, is_upper)) return std::string(written);
    if (to_lower(written) == "size") return "SZ";
    if (std::ranges::none_of(written, is_upper) || (written.size() == 2 && is_upper(written[0])))
        return to_upper(written);
    std::string capitals(written);
    std::erase_if(capitals, is_lower);
    return capitals;
}

bool is_standard_property(std::string_view name) {
    return takes_list(name) ||
           is_one_of(name,
                     "B W C KO MN PL DM GB GW HO N UC V BM DO IT TE AP CA FF GM ST SZ AN BR BT CP DT EV GN GC ON OT PB "
                     "PC PW RE RO RU SO TM US WR WT BL OB OW WL FG PM HA KM");
}

bool takes_list(std::string_view name) { return is_one_of(name, "AB AW AE AR CR DD LB LN MA SL SQ TR VW TB TW"); }

std::optional<Point> parse_move(std::string_view value, Size size) {
    constexpr int kOldPass = 19;  // `tt`
    const std::string letters = bare(value);
    const std::optional<Point> point = parse_letters(letters, size);
    if (point && size.contains(*point)) return point;
    if (point == Point::at(kOldPass, kOldPass) && size.fits(kOldPass)) return kPass;
    if (letters.empty() || to_lower(letters) == "pass") return kPass;
    return std::nullopt;
}

std::optional<std::pair<Point, Point>> parse_rectangle(std::string_view value, Size size) {
    const std::string letters = bare(value);
    const std::size_t colon = letters.find(':');
    const std::optional<Point> a = parse_letters(std::string_view(letters).substr(0, colon), size);
    const std::optional<Point> b = parse_letters(std::string_view(letters).substr(colon + 1), size);
    if (!a || !b || !size.contains(*a) || !size.contains(*b)) return std::nullopt;
    return std::pair(Point{std::min(a->row, b->row), std::min(a->col, b->col)},
                     Point{std::max(a->row, b->row), std::max(a->col, b->col)});
}

std::optional<Size> parse_size(std::string_view value) {
    const std::string text = without_blanks(to_half_width(value));
    const std::size_t between = text.find_first_of(":xX*");
    const std::optional<int> width = to_number(std::string_view(text).substr(0, between));
    const std::optional<int> height = to_number(std::string_view(text).substr(between + 1));
    if (!width || !height || !Size{*width, *height}.valid()) return std::nullopt;
    return Size{*width, *height};
}

std::string describe_bad_size(std::string_view value) {
    return fmt::format("the board's size is {}, and boards go from 1 to {} lines", quote(value), kMaxLines);
}

}  // namespace sgftally
