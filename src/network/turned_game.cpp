#include "network/turned_game.hpp"

#include "text/stop.hpp"

namespace sgftally::network {

Symmetry standard_symmetry(std::span<const GameRow> rows) {
    const Position& start = rows.front().position;
    const Size size = start.size;
    // Any order of the forms would do. This one goes by the size, then by the first stones, and then by the moves.
    const auto form = [&](Symmetry symmetry) {
        const Position turned = start.turned(symmetry);
        std::vector<std::vector<Point>> points{
            {turned.size.last_point()}, turned.stones[Color::black].points(), turned.stones[Color::white].points(), {}};
        for (const GameRow& row : rows) {
            if (row.move.places_stone()) points.back().push_back(symmetry.apply(row.move.point, size));
        }
        return points;
    };
    return std::ranges::min(kSymmetries, {}, form);
}

TurnedGame::TurnedGame(std::span<const GameRow> rows, Color last_to_move, const Terms& terms)
    : real_size(rows.front().position.size), symmetry(standard_symmetry(rows)) {
    const auto to_move_at = [&](std::size_t row) {
        return row + 1 < rows.size() ? rows[row + 1].move.color : last_to_move;
    };
    situations.reserve(rows.size());
    situations.emplace_back(rows.front().position.turned(symmetry), to_move_at(0), terms);
    for (std::size_t row = 1; row < rows.size(); ++row) {
        stop_if_asked();
        const Move move{turned(rows[row].move.point), rows[row].move.color};
        const Position position = rows[row].position.turned(symmetry);
        Situation next = situations.back().after(move);
        next.to_move = to_move_at(row);
        const bool follows = next.position.stones == position.stones;
        situations.push_back(follows ? next : Situation(position, next.to_move, terms));
        next_moves.push_back(follows && next.to_move != move.color ? move : Move{});
    }
}

}  // namespace sgftally::network
