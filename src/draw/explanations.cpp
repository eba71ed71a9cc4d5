#include "draw/explanations.hpp"

#include "replay/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

namespace sgftally {
namespace {

void explain(const Position& position, Color color, Coords coords, std::vector<Sentence>& lines) {
    const auto name = [&](Point point) { return point_name(point, position.size, coords); };
    lines.push_back(say("sum-heading", "The empty points next to each of {}'s stones", say_color(color)));
    const std::size_t width = coords == Coords::go ? 4 : 7;
    const auto padded_name = [&](Point point) { return fmt::format("{:{}}", name(point), width); };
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
        lines.emplace_back(
            fmt::format("  {} {}{}{}", padded_name(stone), liberties.size(), names.empty() ? "" : ":", names));
    }
    int surplus = 0;
    for (const auto& [liberty, count] : times) {
        if (count == 1) continue;
        if (surplus == 0) lines.push_back(say("sum-repeats", "Listed more than once, and counted once"));
        lines.push_back(say("sum-repeat", "  {} {} times, {} too many", padded_name(liberty), count, count - 1));
        surplus += count - 1;
    }
    if (surplus == 0) lines.push_back(say("sum-no-repeat", "No point is listed more than once"));
    lines.push_back(say("sum-total", "{}'s total: {} - {} = {}", say_color(color), listed, surplus, listed - surplus));
}

std::string sum_of(const Score& score, Color color) {
    std::string sum;
    for (const auto& [name, points] : score.items_of(color)) {
        const std::string_view sign = sum.empty() ? "" : (points < 0 ? " - " : " + ");
        const bool is_one = points == 1 && (name == "stones" || name == "prisoners");
        sum += fmt::format("{}{} {}", sign, std::abs(points), name.substr(0, name.size() - (is_one ? 1 : 0)));
    }
    return fmt::format("{}: {} = {}.", color_name(color), sum, rounded(score.points_of(color)));
}

}  // namespace

std::vector<Sentence> explain_totals(const Position& position, Coords coords) {
    std::vector<Sentence> lines;
    explain(position, Color::black, coords, lines);
    lines.emplace_back();
    explain(position, Color::white, coords, lines);
    return lines;
}

std::vector<std::string> explain_score(const Score& score, Coords coords) {
    if (!score.is_settled) {
        std::vector<std::string> lines{
            "There is no count, because a border is open or a group's fate is. --dead counts it as it stands."};
        if (const std::optional<double> lead = score.estimated_lead)
            lines.push_back(fmt::format("The network estimates that {} leads by {:.1f} points.",
                                        color_name(*lead < 0 ? Color::white : Color::black), std::abs(*lead)));
        return lines;
    }
    const double lead = score.black_lead();
    const std::string_view scoring = score.is_by_area() ? "area" : "territory";
    std::vector lines{sum_of(score, Color::black), sum_of(score, Color::white),
                      lead == 0
                          ? fmt::format("A draw, by {} scoring.", scoring)
                          : fmt::format("{} wins by {}, by {} scoring.",
                                        color_name(lead > 0 ? Color::black : Color::white), std::abs(lead), scoring)};
    if (score.dead_from == DeadFrom::marks) lines.emplace_back("The territories are those that the record marks.");
    if (score.dead_from != DeadFrom::estimate) return lines;
    lines.emplace_back("The dead stones are an estimate, which --dead overrides.");
    if (!score.forced.empty()) {
        std::vector<std::string> names;
        score.forced.for_each([&](Point point) { names.push_back(point_name(point, score.position.size, coords)); });
        lines.push_back(fmt::format("Filling the neutral points forces a move at {}.", fmt::join(names, ", ")));
    }
    if (!score.terms.is_over)
        lines.emplace_back("The players have not passed, so the last moves may change a point or two.");
    return lines;
}

}  // namespace sgftally
