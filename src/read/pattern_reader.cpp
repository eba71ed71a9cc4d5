#include "read/pattern_reader.hpp"

#include "grammar/diagram.hpp"
#include "grammar/judge.hpp"
#include "read/formats.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

Demand demand_of(char sign, bool white_first) {
    if (is_digit(sign)) return ((sign - '0') % 2 == 1) != white_first ? Demand::black : Demand::white;
    if (contains("XB#YZ", {&sign, 1})) return Demand::black;
    if (contains("OW@QP", {&sign, 1})) return Demand::white;
    if (sign == 'x') return Demand::black_or_empty;
    if (sign == 'o') return Demand::white_or_empty;
    return sign == '?' ? Demand::anything : Demand::empty;
}

}  // namespace

bool is_record(std::string_view text) {
    // A title may look like the start of a game, and a game's comment may hold a diagram.
    const std::size_t dollars = text.find("$$");
    if (dollars != std::string_view::npos) return detect_game_format(text.substr(0, dollars)) != nullptr;
    if (detect_game_format(text) != nullptr) return true;
    return !trim(text).empty() && judge_format().recognises(text) && grammar::parse_judge(text).bad_word.empty() &&
           text.find_first_of(".?|") == std::string_view::npos;
}

Pattern read_diagram(std::string_view text) {
    using grammar::SyntaxError;
    const grammar::TextDiagram diagram = grammar::parse_diagram(text);
    if (std::max(diagram.rows.size(), diagram.rows.front().size()) > kMaxLines)
        throw SyntaxError(diagram.first_row,
                          fmt::format("the diagram is larger than any board, which has at most {} lines", kMaxLines));
    Pattern pattern{{static_cast<int>(diagram.rows.front().size()), static_cast<int>(diagram.rows.size())},
                    {diagram.top_edge, diagram.bottom_edge, diagram.left_edge, diagram.right_edge},
                    {}};
    for (const std::string& row : diagram.rows) {
        for (const char sign : row) pattern.points.push_back(demand_of(sign, diagram.white_first));
    }
    const auto has = [&](Demand demand) { return std::ranges::count(pattern.points, demand) > 0; };
    if (!has(Demand::black) && !has(Demand::white) && (has(Demand::black_or_empty) || has(Demand::white_or_empty))) {
        const std::string_view rows(diagram.first_row.begin(), text.end());
        throw SyntaxError(rows.substr(rows.find_first_of("xo")),
                          "x and o may be empty, and the diagram has no stone; stones are the capitals X and O");
    }
    return pattern;
}

}  // namespace sgftally
