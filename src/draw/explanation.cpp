#include "draw/explanation.hpp"

#include <fmt/format.h>

#include <map>

namespace sgftally {
namespace {

void explain(const Position& position, Color color, Coords coords, std::vector<std::string>& lines) {
    const auto name = [&](Point point) { return point_name(point, position.size, coords); };
    lines.push_back(fmt::format("The empty points next to each of {}'s stones", color_name(color)));
    const std::size_t width = coords == Coords::go ? 4 : 7;
    std::map<Point, int> times;
    int listed = 0;
    for (const Point stone : position.stones[color].points()) {
        PointSet alone;
        alone.insert(stone);
        std::string names;
        const std::vector<Point> liberties = position.liberties_of(alone).points();
        for (const Point liberty : liberties) {
            names += fmt::format(" {}", name(liberty));
            ++times[liberty];
            ++listed;
        }
        lines.push_back(
            fmt::format("  {:{}} {}{}{}", name(stone), width, liberties.size(), names.empty() ? "" : ":", names));
    }
    int surplus = 0;
    for (const auto& [liberty, count] : times) {
        if (count == 1) continue;
        if (surplus == 0) lines.emplace_back("Listed more than once, and counted once");
        lines.push_back(fmt::format("  {:{}} {} times, {} too many", name(liberty), width, count, count - 1));
        surplus += count - 1;
    }
    if (surplus == 0) lines.emplace_back("No point is listed more than once");
    lines.push_back(fmt::format("{}'s total: {} - {} = {}", color_name(color), listed, surplus, listed - surplus));
}

}  // namespace

std::vector<std::string> explain_totals(const Position& position, Coords coords) {
    std::vector<std::string> lines;
    explain(position, Color::black, coords, lines);
    lines.emplace_back();
    explain(position, Color::white, coords, lines);
    return lines;
}

}  // namespace sgftally
