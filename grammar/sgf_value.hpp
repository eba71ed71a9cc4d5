// Where an SGF value ends. FF[4] says "at the first unescaped ]", and real files do not keep to it.
#pragma once

#include "grammar/sgf_state.hpp"

namespace sgftally::grammar::sgf {

// NOLINTBEGIN(readability-identifier-naming)
inline constexpr auto name = +letter;

// What may follow a `]`.
inline constexpr auto punctuation = one_of<" \t\r\n\v\f;("> | (')' >> !line_end);
inline constexpr auto sure_end = *punctuation >> ((*letter >> '[') | ')' | x3::eoi);
inline constexpr auto next_bracket_closes = *(x3::lit("\\[") | none_of<"[]">) >> ']';

// Brackets inside a value: `C[tom [3d]: hi]`.
inline constexpr auto opened = then([](SgfState& now) { ++now.open_brackets; });
inline constexpr auto shut = then([](SgfState& now) { now.open_brackets -= now.open_brackets > 0 ? 1 : 0; });
inline constexpr auto unmatched = when([](const SgfState& now) { return now.open_brackets > 0; });
inline constexpr auto bracket_as_text = ']' >> !sure_end >> (unmatched | &next_bracket_closes);

inline constexpr auto escape = '\\' >> -((']' >> shut) | none_of<"\x80-\xFF">);

// Characters of two bytes. One that was cut in half must not take the value's end for its second byte.
template <LeadBytes Lead>
inline constexpr auto under = when([](const SgfState& now) { return now.lead == Lead; });
inline constexpr auto lead_byte =
    (under<LeadBytes::all_high> >> one_of<"\x81-\xFE">) | (under<LeadBytes::shift_jis> >> one_of<"\x81-\x9F\xE0-\xFC">);
inline constexpr auto bracket_as_trail = ']' >> (&next_bracket_closes | !sure_end);
inline constexpr auto two_byte_character = lead_byte >> (one_of<"@-\\^-\xFE"> | bracket_as_trail);

inline constexpr auto doubtful = &(one_of<"\\["> | bracket_as_trail) >>
                                 then([](SgfState& now) { now.depends_on_encoding = true; });
inline constexpr auto unknown_characters = under<LeadBytes::unknown> >> +one_of<"\x80-\xFF"> >>
                                           -(doubtful >> -(+x3::lit('\\') >> &(']' >> sure_end)));
inline constexpr auto high_bytes = &one_of<"\x80-\xFF"> >> (unknown_characters | two_byte_character | any_byte);

// A download that was cut inside a value, with a whole game after it.
inline constexpr auto game_in_value = '(' >> *blank >> ';' >> *blank >> (x3::lit("GM[") | "FF[") >> digit >>
                                      ']' >> sure_end;

template <Mode M>
inline constexpr auto value_text =
    *(+none_of<"[]\\(\x80-\xFF"> | (token<M, Token::Kind::bare_bracket>(bracket_as_text) >> shut) | high_bytes |
      escape | ('[' >> opened) | (!game_in_value >> '('));

inline constexpr auto value_start = '[' >> then([](SgfState& now) {
                                        now.open_brackets = 0;
                                        now.has_bare_bracket = false;
                                    });

/// A value that is cut off matches too, but leaves no token.
template <Mode M>
inline constexpr auto value = value_start >> ((token<M, Token::Kind::value>(value_text<M> >> &x3::lit(']')) >> ']') |
                                              value_text<Mode::skim>);
// NOLINTEND(readability-identifier-naming)

}  // namespace sgftally::grammar::sgf
