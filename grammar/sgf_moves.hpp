#pragma once

#include "grammar/bytes.hpp"

namespace sgftally::grammar::sgf {

/// Nearly every byte of a real collection is in a run of `;B[pd]`. This parser matches what
///
///     +(move_start >> letter >> letter >> ']' >> -lit('\r') >> -lit('\n') >> &move_start)
///
/// would, in a third of the time: it looks for the end of the text once a move, and at each move's start only once.
/// Within a few bytes of that end it may stop early, and leave a move to the other rules.
class FollowedMoves : public x3::parser<FollowedMoves> {
public:
    using attribute_type = x3::unused_type;       // NOLINT(readability-identifier-naming): X3's name
    static constexpr bool has_attribute = false;  // NOLINT(readability-identifier-naming): X3's name

    template <class Context, class RuleContext, class Attribute>
    bool parse(const char*& first, const char* const& last, const Context& /*context*/, RuleContext& /*rule*/,
               Attribute& /*attribute*/) const {
        constexpr std::ptrdiff_t kReach = std::string_view(";B[pd]\r\n;W[").size();
        const char* const end = last;
        const char* move = first;
        if (end - move < kReach || !starts_move(move)) return false;
        while (end - move >= kReach && is_in<"A-Za-z">(move[3]) && is_in<"A-Za-z">(move[4]) && move[5] == ']') {
            const char* next = move + 6;
            if (!starts_move(next)) {
                next += *next == '\r' ? 1 : 0;
                next += *next == '\n' ? 1 : 0;
                if (!starts_move(next)) break;
            }
            move = next;
        }
        return std::exchange(first, move) != move;
    }

private:
    template <ByteList List>
    static bool is_in(char byte) {
        return kByteTable<List, true>[static_cast<unsigned char>(byte)];
    }

    static bool starts_move(const char* at) { return at[0] == ';' && is_in<"BW">(at[1]) && at[2] == '['; }
};

}  // namespace sgftally::grammar::sgf
