#include "score/marks.hpp"

#include "score/areas.hpp"

namespace sgftally {
namespace {

/// Servers leave a few enclosed points unmarked: false eyes, and eyes in a seki that we do not see as one.
constexpr int kMostUnmarkedTerritory = 5;
/// Of the board, the share that may lie open. Players who have passed have agreed on their borders, however careless.
constexpr double kMostOpen = 1.0 / 16;
constexpr double kMostOpenAfterPasses = 1.0 / 2;

/// The other side's groups that the marks of `color` surround, with their unmarked eyes.
PointSet surrounded_groups(const Position& position, const PerColor<PointSet>& territory, Color color) {
    const PointSet unmarked = position.all_points().without(territory[Color::black] | territory[Color::white]);
    PointSet surrounded;
    for_each_part(unmarked.without(position.stones[color]), [&](const PointSet& group) {
        const PointSet border = group.with_neighbours();
        const PointSet empty = group & position.empty_points();
        const bool has_open_liberty = empty.with_neighbours().meets(position.stones[color] | territory[color]);
        if (group.meets(position.stones[opponent(color)]) && border.meets(territory[color]) &&
            !border.meets(territory[opponent(color)]) && !has_open_liberty)
            surrounded |= group;
    });
    return surrounded;
}

/// Whether the marks account for the whole board, as those of a count do.
bool explains_board(const Position& position, const MarkedCount& count, bool is_over) {
    const Areas areas(position, count.dead);
    const PointSet marked = count.territory[Color::black] | count.territory[Color::white];
    const PointSet enclosed = areas.enclosed[Color::black] | areas.enclosed[Color::white];
    const int unmarked_territory = enclosed.without(marked | areas.seki()).count();
    const int open = areas.neutral.without(marked | areas.living.all_stones().with_neighbours()).count();
    const bool has_open_territory = marked.with_neighbours().meets(areas.neutral.without(marked));
    const double most_open = is_over && !has_open_territory ? kMostOpenAfterPasses : kMostOpen;
    return unmarked_territory <= kMostUnmarkedTerritory && open <= most_open * position.all_points().count();
}

}  // namespace

std::optional<MarkedCount> read_marks(const Position& position, const PerColor<PointSet>& marks, bool is_over) {
    if (marks == PerColor<PointSet>{}) return std::nullopt;
    // Under area scoring some servers also mark a side's own stones.
    PerColor<PointSet> marked;
    for (const Color color : kColors) marked[color] = marks[color].without(position.stones[color]);
    MarkedCount count;
    for (const Color color : kColors) {
        count.territory[color] = marked[color] | surrounded_groups(position, marked, color);
        count.dead |= count.territory[color] & position.stones[opponent(color)];
    }
    if (!explains_board(position, count, is_over)) return std::nullopt;
    return count;
}

}  // namespace sgftally
