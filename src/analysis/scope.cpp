#include "analysis/scope.hpp"

#include "go/notation.hpp"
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

Region require_region(const std::optional<Crop>& crop, Size board, const PointSet& points) {
    if (!crop) return {{}, board.last_point()};
    if (const std::optional<Region> region = crop->on(board, points)) return *region;
    throw Error(code::kBadSelection, fmt::format("--region leaves the board, which is {}:{}", point_name({}, board),
                                                 point_name(board.last_point(), board)));
}

}  // namespace sgftally
