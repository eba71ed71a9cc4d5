#pragma once

#include "grammar/bytes.hpp"

#include <bit>
#include <cstring>

namespace sgftally::grammar::sgf {

/// Nearly every byte of a real collection is in a run of `;B[pd]`. This parser matches what
///
///     lexeme[(';' >> one_of<"BW"> >> '[' >> letter >> letter >> ']') % (-lit('\r') >> -lit('\n'))]
///
/// would, in a third of the time. Within a few bytes of the text's end it leaves a move to the other rules.
class PlainMoves : public Recogniser<PlainMoves> {
public:
    template <class Context, class RuleContext, class Attribute>
    bool parse(const char*& first, const char* const& last, const Context& /*context*/, RuleContext& /*rule*/,
               Attribute& /*attribute*/) const {
        constexpr std::ptrdiff_t kReach = std::string_view(";B[pd]\r\n").size();
        const char* const end = last;
        const char* matched_to = first;
        for (const char* move = first; end - move >= kReach;) {
            if (is_move(move)) [[likely]] {
                matched_to = move += 6;
            } else if (move == matched_to && move != first && (*move == '\r' || *move == '\n')) {
                move += move[0] == '\r' && move[1] == '\n' ? 2 : 1;
            } else {
                break;
            }
        }
        return std::exchange(first, matched_to) != matched_to;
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

    static bool is_move(const char* at) {
        return (word_at(at) & word_at("\xFF\0\xFF\0\0\xFF\0")) == word_at(";\0[\0\0]\0") && is_in<"BW">(at[1]) &&
               is_in<"A-Za-z">(at[3]) && is_in<"A-Za-z">(at[4]);
    }
};

}  // namespace sgftally::grammar::sgf
