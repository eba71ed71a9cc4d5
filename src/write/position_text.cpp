#include "write/position_text.hpp"

#include <fmt/ranges.h>

namespace sgftally {

std::string judge_text(const Position& position) {
    std::string text;
    for (const Color color : kColors) {
        std::vector<int> numbers;
        position.stones[color].for_each([&](Point point) { numbers.insert(numbers.end(), {point.row, point.col}); });
        text += fmt::format("{}\n", fmt::join(numbers, " "));
    }
    return text;
}

}  // namespace sgftally
