// The one addition to FF[4]: a character may have two bytes, and its second is then no escape and no bracket.
#pragma once

#include "grammar/sgf_tokens.hpp"

namespace sgftally::grammar::sgf {

// NOLINTBEGIN(readability-identifier-naming)
/// A byte that means the same in a value under every encoding.
inline constexpr auto plain_byte = none_of<"[]\\(\x0E\x1B\x80-\xFF">;

inline constexpr auto spelt_line_break = +('\\' >> one_of<"rn">);

/// What follows a `]` that surely ends its value: a property, a value, or the end of the game.
inline constexpr auto punctuation = one_of<" \t\r\n\v\f;("> | (')' >> !line_end) | spelt_line_break;
inline constexpr auto sure_end = *punctuation >> ((*letter >> '[') | (+capital >> +blank >> '[') | ')' | x3::eoi);
inline constexpr auto next_bracket_closes = *(x3::lit("\\[") | none_of<"[]">) >> ']';

template <LeadBytes Lead>
inline constexpr auto under = when([](const Parse& parse) { return parse.lead == Lead; });

inline constexpr auto first_byte =
    (under<LeadBytes::all_high> >> one_of<"\x81-\xFE">) | (under<LeadBytes::shift_jis> >> one_of<"\x81-\x9F\xE0-\xFC">);

/// A character that a server has cut in half must not take its value's end for a second byte.
inline constexpr auto second_byte = one_of<"@-\\^-\xFE"> | (']' >> (&next_bracket_closes | !sure_end));

/// ISO 2022: from an escape or a shift out to the one that ends it.
inline constexpr auto shifted_pairs = (under<LeadBytes::shifts> | under<LeadBytes::unknown>) >>
                                      (x3::lit("\x1B$") | '\x0E') >> *one_of<" -~"> >> &one_of<"\x1B\x0F">;

/// While the encoding is unknown, a backslash after a high byte may be a second byte, so it escapes nothing.
inline constexpr auto unknown_pairs = under<LeadBytes::unknown> >> +one_of<"\x80-\xFF"> >> *x3::lit('\\');

inline constexpr auto two_byte_character = &one_of<"\x0E\x1B\x80-\xFF"> >>
                                           (unknown_pairs | (first_byte >> second_byte) | shifted_pairs);
// NOLINTEND(readability-identifier-naming)

}  // namespace sgftally::grammar::sgf
