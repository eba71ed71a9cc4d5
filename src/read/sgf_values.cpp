#include "read/sgf_values.hpp"

#include "text/ascii.hpp"
#include "text/finding.hpp"
#include "text/utf8.hpp"

namespace sgftally {
namespace {

using enum PropertyKind::Trait;

struct PropertyGroup {
    std::string_view names;
    unsigned traits;
};

constexpr std::array kPropertyGroups{
    PropertyGroup{"B W", standard | modelled | may_be_empty},
    PropertyGroup{"GM FF CA SZ", standard | modelled},
    PropertyGroup{"AB AW AE", standard | modelled | setup | list | points},
    PropertyGroup{"PL", standard | setup},
    PropertyGroup{"C BL WL OB OW MN BM", standard | of_move},
    PropertyGroup{"DO IT", standard | of_move | may_be_empty},
    PropertyGroup{"CR MA SL SQ TR", standard | of_move | list | points},
    PropertyGroup{"TB TW", standard | of_move | list | points | may_be_empty},
    // These two hold for the nodes that follow too.
    PropertyGroup{"DD VW", standard | list | points | may_be_empty},
    PropertyGroup{"AR LN", standard | of_move | list},
    PropertyGroup{"LB", standard | of_move | list | simple_text},
    PropertyGroup{"DM GB GW HO UC V", standard | of_move},
    PropertyGroup{"N", standard | of_move | simple_text},
    PropertyGroup{"FG", standard | may_be_empty | simple_text},
    PropertyGroup{"ST PM TM GC", standard},
    PropertyGroup{"AN AP BT CP ON OT PC RO SO US WT", standard | simple_text},
    PropertyGroup{"PB PW BR WR EV DT KM RU", standard | simple_text | game_info | in_position},
    PropertyGroup{"RE HA GN", standard | simple_text | game_info},
    // Sina, Cyberoro and the Nihon Ki-in put the event, the date and the komi under these names.
    PropertyGroup{"TE", standard | of_move | game_info},
    PropertyGroup{"KO", standard | of_move | game_info | may_be_empty},
    PropertyGroup{"RD", game_info},
};

constexpr std::size_t kLetterSlots = 32;

/// Gives each name of one or two capitals a place in a table. A blank may stand for the second.
constexpr std::size_t slot_of_name(std::string_view name) {
    const auto letter = [&](std::size_t at) { return at < name.size() ? std::size_t(name[at]) % kLetterSlots : 0; };
    return (letter(0) * kLetterSlots) + letter(1);
}

constexpr auto kTraitsByName = [] {
    std::array<std::uint16_t, kLetterSlots * kLetterSlots> table{};
    for (const auto& [names, traits] : kPropertyGroups) {
        for (std::size_t at = 0; at < names.size(); ++at) {
            if (at == 0 || names[at - 1] == ' ') table[slot_of_name(names.substr(at, 2))] = std::uint16_t(traits);
        }
    }
    return table;
}();

constexpr int kAlphabet = 26;

/// Capitals are lines 27 to 52 where a board has them, and elsewhere the same as small letters.
std::optional<Point> parse_letters(std::string_view letters, Size size) {
    if (letters.size() != 2 || !is_letter(letters[0]) || !is_letter(letters[1])) return std::nullopt;
    const int capitals_from = size.fits(kAlphabet) ? 0 : kAlphabet;
    const auto line = [&](char letter) { return is_lower(letter) ? letter - 'a' : letter - 'A' + capitals_from; };
    return Point::at(line(letters[1]), line(letters[0]));
}

/// Without escapes and blanks.
std::string bare(std::string_view value) {
    return value.size() == 2 && is_letter(value[0]) && is_letter(value[1]) ? std::string(value)
                                                                           : without_blanks(unescape_sgf(value));
}

/// Calls `visit(byte, was_escaped)`. CR, CRLF and LFCR come as LF, and soft line breaks not at all.
template <class Visit>
void for_each_unescaped(std::string_view value, const Visit& visit) {
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escaped = value[at] == '\\' && at + 1 < value.size();
        if (escaped) ++at;
        const char byte = value[at];
        if (byte != '\r' && byte != '\n') {
            visit(byte, escaped);
            continue;
        }
        const char partner = byte == '\r' ? '\n' : '\r';
        if (at + 1 < value.size() && value[at + 1] == partner) ++at;
        if (!escaped) visit('\n', false);
    }
}

void append_escaped(std::string& out, char byte, bool always) {
    if (always || byte == ']' || byte == '\\') out += '\\';
    out += byte;
}

constexpr std::size_t kEscapeSize = 6;  // of `\uXXXX`

constexpr char32_t kHighSurrogates = 0xD800;
constexpr char32_t kLowSurrogates = 0xDC00;
constexpr char32_t kSurrogatesOfAKind = 0x400;

bool is_high_surrogate(char32_t unit) { return unit >= kHighSurrogates && unit < kLowSurrogates; }
bool is_low_surrogate(char32_t unit) { return unit >= kLowSurrogates && unit < kLowSurrogates + kSurrogatesOfAKind; }

/// The UTF-16 unit of the `\uXXXX` that `text` starts with, if it does.
std::optional<char32_t> escaped_unit(std::string_view text) {
    std::uint16_t unit = 0;
    if (text.size() < kEscapeSize || !text.starts_with("\\u")) return std::nullopt;
    const char* const end = text.data() + kEscapeSize;
    return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? std::optional<char32_t>(unit) : std::nullopt;
}

}  // namespace

PropertyKind property_kind(std::string_view name) { return {name.size() > 2 ? 0U : kTraitsByName[slot_of_name(name)]}; }

std::string standard_name(std::string_view written) {
    if (std::ranges::all_of(written, is_upper)) return std::string(written);
    if (to_lower(written) == "size") return "SZ";
    if (std::ranges::none_of(written, is_upper) || (written.size() == 2 && is_upper(written[0])))
        return to_upper(written);
    std::string capitals(written);
    std::erase_if(capitals, is_lower);
    return capitals;
}

std::string property_text(std::string_view name, std::string_view value) {
    std::string text = unescape_sgf(value);
    if (property_kind(name).is(simple_text)) std::ranges::replace_if(text, is_blank, ' ');
    return text;
}

std::optional<int> parse_number(std::string_view text) {
    const std::string number = without_blanks(text);
    return to_number(std::string_view(number).substr(number.starts_with('+') && is_digit(number[1]) ? 1 : 0));
}

int parse_handicap(std::string_view text) {
    const int stones = parse_number(text).value_or(0);
    return stones >= 2 ? stones : 0;
}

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

Sentence describe_bad_size(std::string_view value) {
    return say("bad-size", "the board's size is {}, and boards go from 1 to {} lines", quote(value), kMaxLines);
}

std::string unescape_sgf(std::string_view value) {
    if (std::ranges::none_of(value, [](char byte) { return byte == '\\' || byte == '\r'; })) return std::string(value);
    std::string text;
    text.reserve(value.size());
    for_each_unescaped(value, [&](char byte, bool) { text += byte; });
    return text;
}

std::string escape_sgf(std::string_view text) {
    std::string value;
    for (const char byte : text) append_escaped(value, byte, false);
    return value;
}

std::string without_unicode_escapes(std::string_view value) {
    std::string result;
    while (!value.empty()) {
        std::size_t size = std::min<std::size_t>(value[0] == '\\' ? 2 : 1, value.size());
        if (std::optional<char32_t> code = escaped_unit(value)) {
            const char32_t next = escaped_unit(value.substr(kEscapeSize)).value_or(0);
            const bool is_pair = is_high_surrogate(*code) && is_low_surrogate(next);
            if (is_pair) code = 0x10000 + ((*code - kHighSurrogates) * kSurrogatesOfAKind) + (next - kLowSurrogates);
            const bool is_half_a_pair = is_high_surrogate(*code) || is_low_surrogate(*code);
            result += is_half_a_pair ? std::string(kReplacement) : escape_sgf(utf8_of(*code));
            size = is_pair ? 2 * kEscapeSize : kEscapeSize;
        } else {
            result += value.substr(0, size);
        }
        value.remove_prefix(size);
    }
    return result;
}

std::string repair_sgf_value(std::string_view value) {
    std::string repaired;
    for_each_unescaped(value, [&](char byte, bool escaped) { append_escaped(repaired, byte, escaped && byte == ':'); });
    return repaired;
}

}  // namespace sgftally
