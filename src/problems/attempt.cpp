#include "problems/attempt.hpp"

#include "replay/game.hpp"

namespace sgftally {

Attempt::Attempt(const Position& start, std::span<const Move> played, const AnswerKey& key)
    : moves(played), positions{start}, entry(&key.start()) {
    const AnswerKey::Entry* last_choice = &key.start();
    Board board(start);
    for (const Move move : moves) {
        const bool is_solvers = positions.size() % 2 == 1;
        const bool is_on_board = move.point == kPass || start.size.contains(move.point);
        if (!move.exists() || (move.color == solver()) != is_solvers || !is_on_board || !board.try_move(move))
            throw Error(code::kBadSelection, "a move in the problem is illegal or out of turn");
        if (is_solvers && entry != nullptr && !key.right_line_from(*entry).empty()) last_choice = entry;
        positions.push_back(board.position());
        if (entry != nullptr) entry = key.after(*entry, move);
        if (entry == nullptr) entry = key.transposition(start, positions.back(), positions.size() - 1);
    }
    fork = last_choice->depth;
    answer = key.right_line_from(*last_choice);
}

std::vector<Point> Attempt::own_line() const {
    std::vector<Point> line;
    for (const Move move : moves.subspan(fork)) line.push_back(move.point);
    return line;
}

bool Attempt::is_long_enough() const {
    // Four moves of the solver's, and the replies between them. Few stored answers have more.
    constexpr std::size_t kLongestOwnLine = 7;
    return moves.size() - fork >= kLongestOwnLine;
}

bool Attempt::is_legal_reply(Point point) const { return Board(after()).try_move({point, opponent(solver())}); }

network::Scene scene_of(const Position& position) {
    network::Scene scene({.rules = Rules::chinese, .komi = 7.5});
    scene.add({{}, position});
    return scene;
}

}  // namespace sgftally
