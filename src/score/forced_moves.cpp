#include "score/forced_moves.hpp"

#include "tactics/fight_solver.hpp"

namespace sgftally {
namespace {

constexpr Effort kShortReading{1, 2, 600, 200};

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

PointSet forced_moves(const Position& position, const Areas& areas) {
    FightSolver solver;
    PointSet forced;
    for (const Color color : kColors) forced |= answers_to_dame(position, areas, color, solver) & areas.enclosed[color];
    return forced;
}

}  // namespace sgftally
