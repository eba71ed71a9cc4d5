#include "score/score.hpp"

#include "score/dead_stones.hpp"
#include "score/forced_moves.hpp"
#include "score/marks.hpp"

#include <fmt/format.h>

namespace sgftally {

std::vector<Score::Item> Score::items_of(Color color) const {
    std::vector<Item> items{{"territory", double(territory[color].count())}};
    const auto add = [&](std::string_view name, auto points) {
        if (points != 0) items.push_back({name, static_cast<double>(points)});
    };
    if (is_by_area()) {
        add("stones", position.stones[color].without(dead).count());
    } else {
        add("prisoners", position.prisoners[color]);
        add("dead", dead_of(opponent(color)).count());
    }
    if (color == Color::black) return items;
    add("handicap", terms.handicap_points());
    add("komi", terms.komi);
    return items;
}

double Score::points_of(Color color) const {
    double sum = 0;
    for (const Item& item : items_of(color)) sum += item.points;
    return sum;
}

double Score::black_lead() const { return rounded(points_of(Color::black) - points_of(Color::white)); }

std::string Score::result() const {
    const double lead = black_lead();
    return lead == 0 ? "0" : fmt::format("{}+{}", lead > 0 ? 'B' : 'W', std::abs(lead));
}

std::string Score::map() const {
    std::string text;
    for_each_point(position.size, [&](Point point) {
        if (point.col == 0 && point.row > 0) text += '/';
        const auto stone = static_cast<std::size_t>(position.at(point));
        const char empty =
            territory[Color::black].contains(point) ? 'b' : (territory[Color::white].contains(point) ? 'w' : '.');
        text += dead.contains(point) ? "xo"[stone] : std::array{'X', 'O', empty}[stone];
    });
    return text;
}

std::vector<PointSet> Score::groups() const {
    std::vector<PointSet> all;
    const auto add = [&](const PointSet& stones, const PointSet& links) {
        for_each_part(stones | links, [&](const PointSet& part) {
            if (part.meets(stones)) all.push_back(part & stones);
        });
    };
    for (const Color color : kColors) {
        add(position.stones[color].without(dead), territory[color] | forced);
        add(dead_of(color), position.liberties_of(dead_of(color)));
    }
    std::ranges::stable_sort(all, std::greater{}, &PointSet::count);
    return all;
}

Score count_position(const Position& position, const Terms& terms) {
    Score score{position, terms};
    if (terms.dead) {
        score.dead_from = DeadFrom::given;
        terms.dead->for_each([&](Point stone) { score.dead |= position.chain_at(stone); });
    } else if (const std::optional<MarkedCount> marked = read_marks(position, terms.marks, terms.is_over)) {
        score.dead_from = DeadFrom::marks;
        score.dead = marked->dead;
        score.territory = marked->territory;
        return score;
    } else {
        const std::optional<PointSet> dead = estimate_dead_stones(position, terms);
        score.is_settled = dead.has_value();
        if (!dead) return score;
        score.dead = *dead;
    }
    const Areas areas(position, score.dead);
    const PointSet seki = score.is_by_area() ? PointSet{} : areas.seki();
    // Players who have passed have made all the moves that they meant to.
    if (!score.is_by_area() && !terms.is_over && score.dead_from == DeadFrom::estimate)
        score.forced = forced_moves(position, areas).without(seki | score.dead);
    for (const Color color : kColors) score.territory[color] = areas.enclosed[color].without(seki | score.forced);
    return score;
}

}  // namespace sgftally
