#include "read/sgf_root.hpp"

#include "read/info_values.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {

SgfRoot read_sgf_root(const Reading& reading, std::span<const grammar::Token> tokens) {
    using Kind = grammar::Token::Kind;
    SgfRoot root;
    // The first value of each that is not empty.
    std::string_view game;
    std::string_view size;
    std::string_view handicap;
    std::string name;
    for (const grammar::Token& token : tokens) {
        if (token.kind() == Kind::plain_move) continue;
        if (token.kind() == Kind::close) break;
        if (token.kind() == Kind::name) name = standard_name(token.in(reading.text.bytes));
        if (token.kind() != Kind::value) continue;
        const std::string_view key = name;
        const std::string_view value = trim(token.in(reading.text.bytes));
        if (key == "GM" && game.empty()) game = value;
        if (key == "SZ" && size.empty()) size = value;
        if (key == "HA" && handicap.empty()) handicap = value;
        if (key == "AP") root.from_fox = root.from_fox || is_fox(value);
    }

    if (to_number(without_blanks(game)).value_or(1) > 1) {
        throw Error(code::kNotGo, fmt::format("GM is {}, another game than Go, which is 1", quote(game)),
                    {reading.offset_of(game)});
    }
    if (!size.empty()) {
        const std::optional<Size> parsed = parse_size(size);
        if (!parsed) throw Error(code::kBadSize, describe_bad_size(size), {reading.offset_of(size)});
        root.size = *parsed;
    }
    if (!handicap.empty()) {
        root.handicap = parse_handicap(handicap);
        root.handicap_offset = reading.offset_of(handicap);
    }
    return root;
}

}  // namespace sgftally
