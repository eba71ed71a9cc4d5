#include "score/dead_stones.hpp"

#include "score/playout.hpp"

namespace sgftally {
namespace {

constexpr Effort kShortReading{1, 2, 600, 200};
/// To overrule the playouts, an attack must fail even with two quiet moves.
constexpr Effort kSekiReading{2, 2, 1'000, 0};

/// The stones of the chains whose `Ownership::percent` is below `percent`.
PointSet stones_below(const Board& board, const Ownership& ownership, int percent) {
    PointSet stones;
    for (const Chain& chain : board.chain_slots()) {
        if (chain.stones() > 0 && ownership.percent(chain) < percent) stones |= board.stones_of(chain);
    }
    return stones;
}

PointSet doubtful_stones(const Board& board, const Ownership& ownership, int percent) {
    return stones_below(board, ownership, percent).without(stones_below(board, ownership, -percent));
}

/// A group that lives in only some playouts, and lies in the midst of what would else be territory, is dead.
void bury_stray_groups(const Position& position, const PointSet& doubtful, PointSet& dead) {
    constexpr int kLeastTerritory = 6;
    for (const Color color : kColors) {
        const PointSet stones = (doubtful & position.stones[color]).without(dead);
        for_each_part(position.liberties_of(stones) | stones, [&](const PointSet& part) {
            const PointSet group = part & stones;
            const PointSet neutral = Areas(position, dead | group).neutral;
            if (!group.meets(neutral) && Areas(position, dead).neutral.count() - neutral.count() >= kLeastTerritory)
                dead |= group;
        });
    }
}

/// The stones inside small eyes that seem dead, but cannot be taken: they live in seki. Playouts miss some, because a
/// move can give a seki up without being a self-atari.
PointSet stones_in_seki(const Position& position, const Board& board, const PointSet& dead, FightSolver& solver) {
    constexpr int kLargestSpace = 10;
    const auto stones_at = [&](Point stone) { return board.chain_at(stone).stones(); };
    PointSet living;
    for (const Color color : kColors) {
        const PointSet walls = position.stones[opponent(color)].without(dead);
        for_each_part(position.all_points().without(walls), [&](const PointSet& space) {
            const PointSet inside = space & position.stones[color];
            if (space.count() > kLargestSpace || inside.empty() || !inside.without(dead).empty()) return;
            const auto is_weak = [&](Point wall) {
                return board.liberties_of(board.chain_at(wall)).without(space).count() <= 1;
            };
            const Point target = std::ranges::max(inside.points(), {}, stones_at);
            if (board.count_liberties(board.chain_at(target), 4) < 4 &&
                std::ranges::any_of((space.with_neighbours() & walls).points(), is_weak) &&
                solver.read(position, {target, opponent(color)}, kSekiReading).verdict == Verdict::fails)
                living |= inside;
        });
    }
    return living;
}

/// The neutral points that touch no living stone. They show a border that is wide open.
int far_neutral_points(const Areas& areas) {
    return areas.neutral.without(areas.living.all_stones().with_neighbours()).count();
}

/// The enclosed points in which the other side often lives.
int weak_points(const Areas& areas, const Ownership& ownership) {
    int weak = 0;
    for (const Color color : kColors)
        areas.enclosed[color].for_each([&](Point point) { weak += ownership.percent(point, color) < 30 ? 1 : 0; });
    return weak;
}

/// Whether both colours live, and no point is far from all stones, as it is round a problem on an empty board.
bool fills_board(const Position& position, const Areas& areas) {
    PointSet near = position.all_stones();
    for (int step = 0; step < 4; ++step) near = near.with_neighbours();
    return position.all_points().without(near).empty() &&
           std::ranges::none_of(areas.living.stones.values, &PointSet::empty);
}

/// Whether the neutral points are no more than that: nearly all touch both colours, and hardly any would become
/// territory if play went on.
bool has_only_dame_left(const Areas& areas, const Ownership& ownership) {
    PointSet between = areas.neutral;
    int leaks = 0;
    for (const Color color : kColors) {
        const PointSet near_other = areas.living.stones[opponent(color)].with_neighbours();
        between &= near_other;
        areas.neutral.without(near_other).for_each([&](Point point) {
            leaks += ownership.percent(point, color) >= 70 ? 1 : 0;
        });
    }
    return far_neutral_points(areas) == 0 && leaks <= 2 && areas.neutral.without(between).count() <= 7;
}

/// Plays a move if it takes nothing and is no self-atari. Returns whether it has.
bool fill_safely(Board& board, Move move) {
    const Census before = board.census();
    if (!board.try_move(move)) return false;
    const bool is_safe = !board.chain_at(move.point).in_atari() && board.census().prisoners == before.prisoners;
    board.undo();
    Step step{.move = move};
    if (is_safe) board.play(step);
    return is_safe;
}

/// Has the other side fill the neutral points where it can, and answers each fill that threatens a living chain.
PointSet answers_to_dame(const Position& position, const Areas& areas, Color color, FightSolver& solver) {
    Board board(position);
    PointSet answers;
    const auto defend = [&](Point stone) {
        if (!areas.living.stones[color].contains(stone) || board.at(stone) != color) return;
        if (board.count_liberties(board.chain_at(stone), 3) > 2) return;
        const Answer answer = solver.read(board.position(), {stone, color}, kShortReading);
        if (answer.verdict > Verdict::ko || answer.point == kPass) return;
        Step step{.move = {answer.point, color}};
        board.play(step);
        answers.insert(answer.point);
    };
    for (const bool fills_own : {false, true}) {
        areas.neutral.for_each([&](Point point) {
            if (!fill_safely(board, {point, opponent(color)}) && !(fills_own && fill_safely(board, {point, color})))
                return;
            board.for_each_neighbour(point, defend);
        });
    }
    return answers;
}

}  // namespace

std::optional<PointSet> estimate_dead_stones(const Position& position, bool is_over, FightSolver& solver) {
    // A few playouts tell an unfinished game, and more are spent only while a chain is in doubt.
    constexpr int kHopeless = 30;
    constexpr int kFirstRound = 16;
    const Board board(position);
    Ownership ownership(board);
    ownership.play_out(4);
    if (!is_over && far_neutral_points(Areas(position, stones_below(board, ownership, 0))) > kHopeless)
        return std::nullopt;
    ownership.play_out(kFirstRound - 4);
    for (int doubt = 50; doubt >= 30 && !doubtful_stones(board, ownership, doubt).empty(); doubt -= 4)
        ownership.play_out(2 * kFirstRound);

    PointSet dead = stones_below(board, ownership, 0);
    bury_stray_groups(position, doubtful_stones(board, ownership, 60), dead);
    dead = dead.without(stones_in_seki(position, board, dead, solver));

    const Areas areas(position, dead);
    const int weak = weak_points(areas, ownership);
    if (is_over && far_neutral_points(areas) <= 6 && 3 * weak < position.all_points().count()) return dead;
    const bool is_clear = weak < 8 && !dead.meets(areas.neutral) && doubtful_stones(board, ownership, 40).count() <= 1;
    if (is_clear && fills_board(position, areas) && has_only_dame_left(areas, ownership)) return dead;
    return std::nullopt;
}

PointSet forced_moves(const Position& position, const Areas& areas, FightSolver& solver) {
    PointSet forced;
    for (const Color color : kColors) forced |= answers_to_dame(position, areas, color, solver) & areas.enclosed[color];
    return forced;
}

}  // namespace sgftally
