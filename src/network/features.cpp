#include "network/features.hpp"

#include "tactics/life.hpp"

#include <cmath>

namespace sgftally::network {
namespace {

// The numbers that are left out are for KataGo's own phases after two passes, and for rules that we do not have.

namespace of_point {
constexpr unsigned kOnBoard = 0;
constexpr unsigned kOwnStone = 1;
constexpr unsigned kOtherStone = 2;
constexpr unsigned kOneLiberty = 3;  ///< and the next two for two and three
constexpr unsigned kBannedByKo = 6;
constexpr unsigned kLastMove = 9;   ///< and the next four for the moves before it
constexpr unsigned kLaddered = 14;  ///< and the next two for the boards before this one
constexpr unsigned kStartsLadder = 17;
constexpr unsigned kOwnArea = 18;
constexpr unsigned kOtherArea = 19;
}  // namespace of_point

namespace of_board {
constexpr std::size_t kLastMoveWasPass = 0;  ///< and the next four for the moves before it
constexpr std::size_t kKomi = 5;
constexpr std::size_t kHasSuperko = 6;
constexpr std::size_t kKindOfSuperko = 7;
constexpr std::size_t kAllowsSuicide = 8;
constexpr std::size_t kCountsTerritory = 9;
constexpr std::size_t kSekiHasNoTerritory = 10;
constexpr std::size_t kPassEndsGame = 14;
constexpr std::size_t kKomiParity = 18;
}  // namespace of_board

/// How many of the recent moves are shown: as far back as the sides have taken turns. A game that two passes have ended
/// shows none, since the network has never seen play go on from there. Nor is a single pass shown under the rules
/// that let dead stones stay on the board, or the network would think that it has to capture them all.
std::size_t moves_to_show(const Situation& situation) {
    const auto is_pass = [](Move move) { return move.exists() && !move.places_stone(); };
    const bool is_friendly = situation.rules == Rules::chinese || situation.rules == Rules::aga;
    if (is_pass(situation.recent[0]) && (is_friendly || is_pass(situation.recent[1]))) return 0;
    std::size_t count = 0;
    for (Color color = opponent(situation.to_move);
         count < situation.recent.size() && situation.recent[count].color == color; color = opponent(color))
        ++count;
    return count;
}

/// Each side's area if the game ended now, with those stones taken off that lie in an area that is beyond attack.
PerColor<PointSet> areas_of(const Position& position, const Board& board, bool allows_suicide) {
    const PointSet immortal = living_stones(board, allows_suicide);
    PerColor<PointSet> certain;
    PerColor<PointSet> enclosed;
    for (const Color color : kColors) {
        const PointSet& own = position.stones[color];
        if (own.empty()) continue;
        const PointSet beside_own = own.with_neighbours();
        const PointSet mortal = own.without(immortal);
        for_each_part(position.all_points().without(own), [&](const PointSet& region) {
            const bool is_empty = !region.meets(position.stones[opponent(color)]);
            if (is_empty) enclosed[color] |= region;
            // Two points away from the walls would give the other side room to live.
            const bool has_no_room = region.without(beside_own).count() <= 1;
            if ((is_empty || has_no_room) && !region.with_neighbours().meets(mortal)) certain[color] |= region;
        });
    }
    PerColor<PointSet> areas;
    for (const Color color : kColors)
        areas[color] = certain[color] | (enclosed[color] | position.stones[color]).without(certain[opponent(color)]);
    return areas;
}

/// By area, only every second whole komi can make a draw. This wave rises through those and falls through the others.
double komi_parity(double own_komi, int points) {
    const double odd = points % 2;
    const double past_draw = own_komi - ((std::floor((own_komi - odd) / 2) * 2) + odd);
    if (past_draw < 0.5) return past_draw;
    return past_draw < 1.5 ? 1 - past_draw : past_draw - 2;
}

void set_terms(const Situation& situation, std::array<float, kGlobalFeatures>& global) {
    constexpr double kKomiUnit = 20;
    const int points = situation.position.size.width * situation.position.size.height;
    const double bonus =
        (situation.whites_bonus() + situation.extra_komi) * (situation.to_move == Color::white ? 1 : -1);
    const double own_komi = std::clamp(bonus, -points - kKomiUnit, points + kKomiUnit);
    global[of_board::kKomi] = static_cast<float>(own_komi / kKomiUnit);
    if (situation.rules == Rules::japanese) {
        global[of_board::kCountsTerritory] = 1;
        global[of_board::kSekiHasNoTerritory] = 1;
        return;
    }
    global[of_board::kKomiParity] = static_cast<float>(komi_parity(own_komi, points));
    if (situation.rules == Rules::chinese) return;
    // The AGA's superko is situational, and Tromp and Taylor's positional.
    global[of_board::kHasSuperko] = 1;
    global[of_board::kKindOfSuperko] = situation.rules == Rules::aga ? -0.5F : 0.5F;
    global[of_board::kAllowsSuicide] = situation.rules == Rules::plain_area ? 1 : 0;
}

}  // namespace

Features::Features(const Situation& situation) {
    const Position& position = situation.position;
    const Size size = position.size;
    const Color own = situation.to_move;
    const Color other = opponent(own);
    of_points.assign(size.index_of(size.last_point()) + 1, 1U << of_point::kOnBoard);
    const auto set = [&](std::size_t feature, Point point) { of_points[size.index_of(point)] |= 1U << feature; };
    const auto set_all = [&](std::size_t feature, const PointSet& points) {
        points.for_each([&](Point point) { set(feature, point); });
    };

    set_all(of_point::kOwnStone, position.stones[own]);
    set_all(of_point::kOtherStone, position.stones[other]);
    const Board board(position);
    for (const Chain& chain : board.chain_slots()) {
        const std::size_t liberties = chain.stones() == 0 ? 0 : board.count_liberties(chain, 4);
        if (liberties < 1 || liberties > 3) continue;
        board.for_each_stone(chain, [&](Point stone) { set(of_point::kOneLiberty + liberties - 1, stone); });
    }
    if (situation.banned_point() != kPass) set(of_point::kBannedByKo, situation.banned_point());

    const std::size_t shown = moves_to_show(situation);
    for (std::size_t ago = 0; ago < shown; ++ago) {
        if (situation.recent[ago].places_stone()) {
            set(of_point::kLastMove + ago, situation.recent[ago].point);
        } else {
            global[of_board::kLastMoveWasPass + ago] = 1;
        }
    }
    global[of_board::kPassEndsGame] = global[of_board::kLastMoveWasPass];
    for (std::size_t ago = 0; ago < situation.laddered.size(); ++ago)
        set_all(of_point::kLaddered + ago, situation.laddered[std::min(ago, shown)]);
    set_all(of_point::kStartsLadder, situation.ladder_starts[other]);

    if (situation.rules != Rules::japanese) {
        const PerColor<PointSet> areas = areas_of(position, board, situation.rules == Rules::plain_area);
        set_all(of_point::kOwnArea, areas[own]);
        set_all(of_point::kOtherArea, areas[other]);
    }
    set_terms(situation, global);
}

}  // namespace sgftally::network
