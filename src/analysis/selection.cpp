#include "analysis/selection.hpp"

#include "text/display.hpp"

namespace sgftally {

void require_selection(const Game& game, const Selection& selection) {
    const std::vector<Line>& lines = game.record.lines;
    if (selection.variation >= lines.size()) {
        const std::string has =
            lines.size() == 1 ? "only its main line" : fmt::format("variations 0 to {}", lines.size() - 1);
        throw Error(code::kBadSelection,
                    fmt::format("--variation is {}, and the game has {}", selection.variation, has));
    }
    const Line& line = lines[selection.variation];
    if (selection.moves.in(line).first > line.moves) {
        throw Error(code::kBadSelection,
                    fmt::format("--move is {}, and the {} has {}", selection.moves.first,
                                selection.variation == 0 ? "game" : "variation", counted(line.moves, "move")));
    }
}

}  // namespace sgftally
