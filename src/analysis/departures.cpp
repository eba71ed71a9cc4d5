#include "analysis/departures.hpp"

namespace sgftally {

void Departures::find(const Game& game) {
    departures_.clear();
    PerColor<PointSet> stones;
    const auto on_stretch = [&](const Stretch& stretch) {
        std::uint32_t move = stretch.rows.first_move;
        const auto depart = [&](Point point) {
            departures_.push_back({stretch.rows.line, point, move});
            for (const Color color : kColors) stones[color].erase(point);
        };
        for (const Color color : kColors) stones[color].without(stretch.before.stones[color]).for_each(depart);
        stones = stretch.before.stones;
        const Point* removed = stretch.removed.data();
        for (const Step& step : stretch.rows.steps) {
            if (step.move.places_stone()) {
                if (stones[opponent(step.move.color)].contains(step.move.point)) depart(step.move.point);
                stones[step.move.color].insert(step.move.point);
            }
            for (int left = step.captured + step.lost; left > 0; --left) depart(*removed++);
            ++move;
        }
    };
    replayer_.replay(game, {.on_line = [&](const Trace& /*trace*/) { stones = {}; }, .on_stretch = on_stretch});
    std::ranges::sort(departures_);
}

std::optional<std::uint32_t> Departures::after(std::uint32_t line, std::uint32_t move, Point point) const {
    const auto next = std::ranges::upper_bound(departures_, Departure{line, point, move});
    if (next == departures_.end() || next->line != line || next->point != point) return std::nullopt;
    return next->move;
}

}  // namespace sgftally
