#include "problems/problem.hpp"

#include <fmt/format.h>

namespace sgftally {

std::vector<Point> Problem::answers() const {
    std::vector<Point> points(right.size());
    std::ranges::transform(right, points.begin(), [](const std::vector<Point>& line) { return line.front(); });
    return points;
}

std::optional<bool> Problem::solved() const {
    if (!played) return std::nullopt;
    return std::ranges::count(answers(), *played) > 0;
}

PointSet Problem::chain() const { return fight.target == kPass ? PointSet{} : position().chain_at(fight.target); }

PointSet Problem::marked() const { return fight.rival == kPass ? chain() : chain() | position().chain_at(fight.rival); }

std::string Problem::task() const {
    if (kind == Kind::better_move) return "Find a better move.";
    if (kind == Kind::race) return "Win the race between the marked stones.";
    return fmt::format("{} the {} marked stones.", kind == Kind::capture ? "Capture" : "Save", chain().count());
}

int Problem::difficulty() const {
    // What the network sees at once, people mostly see too.
    constexpr double kLeastChanceIfEasy = 0.9;
    constexpr double kLeastChanceIfMiddling = 0.6;
    const double chance = network::Adviser(scene, color()).chance_of(answers());
    if (chance >= kLeastChanceIfEasy) return 1;
    return chance >= kLeastChanceIfMiddling ? 2 : 3;
}

}  // namespace sgftally
