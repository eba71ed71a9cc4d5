#include "grammar/foreign_game.hpp"

#include "grammar/bytes.hpp"

namespace sgftally::grammar {

std::optional<ForeignGame> find_foreign_game(std::string_view text) {
    std::string_view format;
    const auto is = [&format](std::string_view name) {
        return x3::eps[([&format, name](const auto&) { format = name; })];
    };
    const auto at_line_start = x3::raw[x3::eps][([text](const auto& context) {
        const char* const at = matched(context).data();
        x3::_pass(context) = at == text.data() || at[-1] == '\n' || at[-1] == '\r';
    })];
    // A player's chat may quote some moves, but not at the start of a line, and not with a root.
    const auto sgf = (x3::lit('(') >> *blank >> ';' >> *blank >> (x3::lit("GM[") | "FF[")) |
                     (at_line_start >> -byte_order_mark >> '(' >> *blank >> -x3::lit(';') >> *blank >> +letter >> '[');
    const auto gib = x3::lit("\\HS") >> line_end;
    const auto ugf = x3::lit("[Header]") >> line_end;
    const auto ngf = at_line_start >> "PM" >> capital >> capital >> one_of<"BW"> >> x3::repeat(4)[capital] >> line_end;
    const auto wide = x3::repeat(4)[one_of<" -~"> >> '\0'];
    const std::size_t offset = find_rule(
        text, 0,
        (sgf >> is("SGF")) | (gib >> is("GIB")) | (ugf >> is("UGF")) | (ngf >> is("NGF")) | (wide >> is("UTF-16")));
    if (offset == std::string_view::npos) return std::nullopt;
    return ForeignGame{offset, format};
}

}  // namespace sgftally::grammar
