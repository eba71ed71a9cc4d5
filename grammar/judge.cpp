#include "grammar/judge.hpp"

#include "grammar/bytes.hpp"

#include <algorithm>

namespace sgftally::grammar {

namespace judge {

// Full-width forms are U+FF01 to U+FF5E: the two bytes below, and a third that tells which.
constexpr auto full_width = one_of<"\xEF"> >> one_of<"\xBC">;
constexpr auto numeral = digit | (full_width >> one_of<"\x90-\x99">);
constexpr auto minus = '-' | (full_width >> one_of<"\x8D">) | (one_of<"\xE2"> >> one_of<"\x88"> >> one_of<"\x92">);
constexpr auto sign = minus | '+';

constexpr auto no_break_space = one_of<"\xC2"> >> one_of<"\xA0">;
constexpr auto typographic_space =
    one_of<"\xE2"> >> one_of<"\x80"> >> one_of<"\x80-\x8B\xAF">;  // U+2000 to U+200B, U+202F
constexpr auto ideographic = one_of<"\xE3"> >> one_of<"\x80"> >> one_of<"\x80\x81\x90\x91">;  // blank, comma, brackets
constexpr auto wide_punctuation = full_width >> one_of<"\x88\x89\x8C\x9B\xBB\xBD">;           // ( ) , ; [ ]
constexpr auto separator =
    one_of<" \t\v\f,;()[]{}\""> | no_break_space | typographic_space | ideographic | wide_punctuation | byte_order_mark;

constexpr auto word_end = separator | line_break | x3::eoi;
constexpr auto number = -sign >> +numeral >> &word_end;
constexpr auto word = +(!word_end >> any_byte);

constexpr auto empty_line = *separator >> line_break;
constexpr auto heading = *separator >> +(!numeral >> none_of<"\r\n">) >> line_break;
constexpr auto opening = *empty_line >> -heading >> *(separator | line_break) >> (numeral | sign);
constexpr auto empty_board = empty_line >> empty_line >> x3::eoi;

int value_of(std::string_view written) {
    constexpr int kClamp = 1'000'000;
    const bool negative = starts_with(written, minus);
    written.remove_prefix(match_length(written, sign));
    int value = 0;
    while (const std::size_t size = match_length(written, numeral)) {
        // The low half of the last byte is the digit, in both widths.
        value = std::min(kClamp, value * 10 + static_cast<int>(static_cast<unsigned char>(written[size - 1]) & 0xFU));
        written.remove_prefix(size);
    }
    return negative ? -value : value;
}

}  // namespace judge

bool looks_like_judge(std::string_view text) { return starts_with(text, judge::opening | judge::empty_board); }

JudgeText parse_judge(std::string_view text) {
    JudgeText result;
    std::vector<JudgeNumber> numbers;
    const auto on_number = [&](const auto& context) {
        numbers.push_back({matched(context), judge::value_of(matched(context))});
    };
    const auto on_line = [&](const auto& context) {
        result.lines.push_back({matched(context), std::exchange(numbers, {})});
    };

    const auto cells = *(judge::separator | x3::raw[judge::number][on_number]);
    const auto line = !x3::eoi >> x3::raw[cells >> (line_break | x3::eoi)][on_line];
    const auto faulty_line = *(judge::separator | judge::number) >> into(result.bad_word, judge::word);
    starts_with(text, -(*judge::empty_line >> into(result.heading, judge::heading)) >> *line >> -faulty_line);
    return result;
}

}  // namespace sgftally::grammar
