// What the strict rules of SGF and the rules of repair share: how they hand tokens on, the two demands of FF[4] that
// its EBNF does not show, and characters of two bytes, whose second byte is no escape and no bracket.
#pragma once

#include "grammar/bytes.hpp"
#include "grammar/sgf.hpp"

#include <cstring>

namespace sgftally::grammar::sgf {

/// One game's parse. The rules reach it through their context.
struct Parse {
    Parse(std::string_view whole, LeadBytes lead_bytes, std::vector<Token>& into)
        : text(whole), lead(lead_bytes), tokens(into) {
        tokens.clear();
    }

    void add(Token::Kind kind, std::string_view piece) {
        nodes += kind == Token::Kind::plain_moves || kind == Token::Kind::node ? 1 : 0;
        if (nodes <= kMaxNodes) tokens.emplace_back(kind, piece.data() - text.data(), piece.size());
    }

    std::string_view text;
    LeadBytes lead;
    std::vector<Token>& tokens;
    std::size_t nodes = 0;  ///< a run of plain moves counts as one; this only serves to limit the tokens
    std::size_t depth = 0;  ///< of variations
};

/// `rule`, whose text becomes a token.
template <Token::Kind Kind, class Rule>
constexpr auto token(const Rule& rule) {
    return x3::raw[rule][([](const auto& context) { x3::get<Parse>(context).add(Kind, matched(context)); })];
}

/// Matches nothing, and only if `test(parse)` holds.
template <class Test>
constexpr auto when(Test test) {
    return x3::eps[([test](const auto& context) { x3::_pass(context) = test(x3::get<Parse>(context)); })];
}

inline constexpr auto open_variation =
    token<Token::Kind::open>(x3::lit('('))[([](const auto& context) { ++x3::get<Parse>(context).depth; })];

inline constexpr auto at_top = when([](const Parse& parse) { return parse.depth == 0; });

inline constexpr auto close_variation =
    !at_top >> token<Token::Kind::close>(x3::lit(')'))[([](const auto& context) { --x3::get<Parse>(context).depth; })];

/// GM or FF in a variation is the next game of a collection, after one that was cut off.
inline constexpr auto root_names_only_in_the_root = [](const auto& context) {
    const Parse& parse = x3::get<Parse>(context);
    if (parse.depth == 0 || parse.nodes > kMaxNodes) return;
    const std::string_view name = parse.tokens.back().in(parse.text);
    x3::_pass(context) = name != "GM" && name != "FF";
};

/// Whether the last token is a value that has lost its own `]`, and so has run on into a move or the next game.
bool last_value_swallows(const Parse& parse);

/// A value must fit its property: B takes one point, and no text ends in the head of another game.
inline constexpr auto swallows_nothing = [](const auto& context) {
    x3::_pass(context) = !last_value_swallows(x3::get<Parse>(context));
};

/// A byte that means the same in a value under every encoding.
inline constexpr auto plain_byte = none_of<"[]\\(\x0E\x1B\x80-\xFF">;

inline constexpr auto spelt_line_break = +('\\' >> one_of<"rn">);

/// FF[4] has no digit in a name, but lizzieyzy keeps its second engine's figures under these two.
inline constexpr auto numbered_name = x3::lit("LZ2") | "LZOP2";

/// What follows a `]` that surely ends its value: a property, a value, or the end of the game.
inline constexpr auto punctuation = one_of<" \t\r\n\v\f;("> | (')' >> !line_end) | spelt_line_break;
inline constexpr auto sure_end = *punctuation >>
                                 (((numbered_name | *letter) >> '[') | (+capital >> +blank >> '[') | ')' | x3::eoi);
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

/// Nearly every byte of a real collection is in a run of `;B[pd]`. This parser matches what
///
///     lexeme[(';' >> one_of<"BW"> >> '[' >> letter >> letter >> ']') % (-lit('\r') >> -lit('\n'))]
///
/// would, in a third of the time. Within a few bytes of the text's end it leaves a move to the other rules.
class PlainMoves : public Recogniser<PlainMoves> {
public:
    bool match(const char*& first, const char* const& last, const auto& /*context*/) const {
        constexpr std::ptrdiff_t kReach = std::string_view(";B[pd]\r\n").size();
        const char* const end = last;
        const char* matched_to = first;
        for (const char* move = first; end - move >= kReach;) {
            if (is_move(move)) [[likely]] {
                move += kPlainMoveSize;
                matched_to = move;
            } else if (move == matched_to && move != first && (*move == '\r' || *move == '\n')) {
                move += move[0] == '\r' && move[1] == '\n' ? 2 : 1;
            } else {
                break;
            }
        }
        const bool has_matched = matched_to != first;
        first = matched_to;
        return has_matched;
    }

private:
    static std::uint64_t word_at(const char* at) {
        std::uint64_t word = 0;
        std::memcpy(&word, at, sizeof word);
        return word;
    }

    template <ByteList List>
    static bool is_in(char byte) {
        return kByteTable<List, true>[static_cast<unsigned char>(byte)];
    }

    [[gnu::always_inline]] static bool is_move(const char* at) {
        // One comparison of eight bytes checks the `;` and both brackets.
        return (word_at(at) & word_at("\xFF\0\xFF\0\0\xFF\0")) == word_at(";\0[\0\0]\0") && is_in<"BW">(at[1]) &&
               is_in<"A-Za-z">(at[3]) && is_in<"A-Za-z">(at[4]);
    }
};

}  // namespace sgftally::grammar::sgf
