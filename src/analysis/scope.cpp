#include "analysis/scope.hpp"

#include "text/display.hpp"

namespace sgftally {

void require_scope(const Game& game, const Scope& scope) {
    const std::vector<Line>& lines = game.record.lines;
    if (scope.variation >= lines.size()) {
        const std::string has =
            lines.size() == 1 ? "only its main line" : fmt::format("variations 0 to {}", lines.size() - 1);
        throw Error(code::kBadSelection, fmt::format("--variation is {}, and the game has {}", scope.variation, has));
    }
    const Line& line = lines[scope.variation];
    if (scope.moves.in(line).first > line.moves) {
        throw Error(code::kBadSelection,
                    fmt::format("--move is {}, and the {} has {}", scope.moves.first,
                                scope.variation == 0 ? "game" : "variation", counted(line.moves, "move")));
    }
}

}  // namespace sgftally
