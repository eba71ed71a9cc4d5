#include "table/continuations_table.hpp"

#include "table/table.hpp"

namespace sgftally {
namespace continuation_rows {

using Nexts = const ContinuationRows&;
using Row = std::size_t;

constexpr auto of_next(std::string_view name, std::string_view help, auto value) {
    return column_of<ContinuationRows>(name, needs::kRow, help, value);
}

// clang-format off
constexpr std::array kColumns{
    of_next("label", "its point's letter in the picture; empty after z",
            [](Nexts n, Row r) -> std::string_view { return n.continuations[r].label; }),
    of_next("color", "who played it, in the diagram's colours: B or W",
            [](Nexts n, Row r) { return color_word(n.continuations[r].move.color); }),
    of_next("row", "its row in the diagram, from 0 at the top",
            [](Nexts n, Row r) { return count(n.continuations[r].move.point.row); }),
    of_next("col", "its column in the diagram, from 0 at the left",
            [](Nexts n, Row r) { return count(n.continuations[r].move.point.col); }),
    of_next("hits", "how often it was the next move inside the diagram",
            [](Nexts n, Row r) { return Integer(n.continuations[r].hits); }),
    of_next("at_once", "how often as the very next move of the game",
            [](Nexts n, Row r) { return Integer(n.continuations[r].at_once); }),
    of_next("wins", "how often the player who played it won",
            [](Nexts n, Row r) { return Integer(n.continuations[r].wins); }),
    of_next("losses", "how often that player lost",
            [](Nexts n, Row r) { return Integer(n.continuations[r].losses); }),
};
// clang-format on

}  // namespace continuation_rows

const Table& continuations_table() {
    static const Table table{"continuations", "label,color,row,col,hits,at_once,wins,losses",
                             join_columns({continuation_rows::kColumns}), nullptr};
    return table;
}

}  // namespace sgftally
