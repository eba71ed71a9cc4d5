#include "write/judge_writer.hpp"

#include "go/notation.hpp"

#include <fmt/ranges.h>

namespace sgftally {

void JudgeWriter::write(const Game& game, Output& /*out*/) {
    if (++games_ > 1) {
        lines_.clear();
        throw Error(code::kBadSelection,
                    "judge input holds one position, and this is a second game; --game picks one game of a file, and "
                    "--output-dir takes several files");
    }
    const Position position = moment_of(game, options_).position;
    for (const Color color : kColors) {
        std::vector<int> numbers;
        for (const Point point : position.stones[color].points()) numbers.insert(numbers.end(), {point.row, point.col});
        lines_ += fmt::format("{}\n", fmt::join(numbers, " "));
    }
    if (position.size != Size{}) {
        game.findings.add(code::kSizeNotKept, {},
                          fmt::format("judge input does not say that the board is {}; read it back with --size {}",
                                      size_name(position.size), sgf_size(position.size)));
    }
}

}  // namespace sgftally
