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

std::string diagram_text(const Pattern& pattern, std::string_view title) {
    const auto [top, bottom, left, right] = pattern.edges;
    const std::string edge =
        fmt::format("$$ {}{:-<{}}{}\n", left ? "+-" : "", "", (2 * pattern.size.width) - 1, right ? "-+" : "");
    std::string text = fmt::format("$$B {}\n{}", title, top ? edge : "");
    for_each_point(pattern.size, [&](Point point) {
        if (point.col == 0) text += left ? "$$ |" : "$$";
        text.append(" ").push_back(std::string_view(" XO .xo?")[static_cast<std::size_t>(pattern.at(point))]);
        if (point.col == pattern.size.width - 1) text += right ? " |\n" : "\n";
    });
    return bottom ? text + edge : text;
}

}  // namespace sgftally
