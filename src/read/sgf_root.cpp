#include "read/sgf_root.hpp"

#include "read/info_values.hpp"
#include "read/sgf_properties.hpp"
#include "read/sgf_values.hpp"
#include "text/ascii.hpp"

namespace sgftally {

SgfRoot read_sgf_root(const Reading& reading, SgfSyntax& syntax) {
    SgfRoot root;
    // The first value of each that is not empty.
    std::string_view game;
    std::string_view size;
    std::string_view handicap;
    int name = 0;
    for (const grammar::Token& token : syntax.tokens()) {
        if (token.kind() == grammar::Token::Kind::close) break;
        if (token.kind() == grammar::Token::Kind::name) name = code_of_written(token.in(reading.text.bytes));
        if (token.kind() != grammar::Token::Kind::value) continue;
        const auto value = [&] { return trim(token.in(reading.text.bytes)); };
        switch (name) {
            case name_code("GM"): game = game.empty() ? value() : game; break;
            case name_code("SZ"): size = size.empty() ? value() : size; break;
            case name_code("HA"): handicap = handicap.empty() ? value() : handicap; break;
            case name_code("AP"): root.from_fox = root.from_fox || is_fox(value()); break;
            case name_code("RU"): root.allows_suicide = root.allows_suicide || allows_suicide(value()); break;
            default: break;
        }
    }

    if (parse_number(game).value_or(1) > 1) {
        throw Error(code::kNotGo, fmt::format("GM is {}, another game than Go, which is 1", quote(game)),
                    {reading.offset_of(game)});
    }
    if (!size.empty()) {
        const std::optional<Size> parsed = parse_size(syntax.decode(size));
        if (!parsed) throw Error(code::kBadSize, describe_bad_size(syntax.decode(size)), {reading.offset_of(size)});
        root.size = *parsed;
    }
    if (!handicap.empty()) {
        root.handicap = parse_handicap(handicap);
        root.handicap_offset = reading.offset_of(handicap);
    }
    return root;
}

}  // namespace sgftally
