#include "network/situation.hpp"

#include "tactics/few_points.hpp"
#include "tactics/ladder.hpp"

#include <cmath>

namespace sgftally::network {

Situation::Situation(const Position& start, Color side, const Terms& terms)
    : position(start), to_move(side), rules(terms.rules), komi(terms.komi + terms.handicap_points()) {
    Board board(position);
    look_at(board);
}

Situation Situation::after(Move move) const {
    Situation next = *this;
    Board board(position);
    Step step{.move = move};
    board.play(step);
    next.position = board.position();
    next.to_move = opponent(move.color);
    std::ranges::copy(std::span(recent).first(kRecentMoves - 1), next.recent.begin() + 1);
    next.recent[0] = move;
    next.laddered = {PointSet{}, laddered[0], laddered[1]};
    next.look_at(board);
    return next;
}

/// Finds the ko and the ladders.
void Situation::look_at(Board& board) {
    const bool is_ko = position.ko_stone != kPass && board.has_taken_ko(position.ko_stone);
    ko_point_ = is_ko ? board.last_liberty(board.chain_at(position.ko_stone)) : kPass;

    LadderReader ladders;
    ladder_starts = {};
    // A copy, since trying moves changes the board's own chains for a while.
    const std::vector<Chain> chains(board.chain_slots().begin(), board.chain_slots().end());
    for (const Chain& chain : chains) {
        if (chain.stones() == 0) continue;
        const auto is_caught_in_atari = [&] {
            const Chain& now = board.chain_at(chain.first_stone());
            return now.in_atari() && ladders.read(board, now) == Ladder::caught;
        };
        bool is_caught = is_caught_in_atari();
        const auto liberties = first_liberties<3>(board, board.chain_at(chain.first_stone()));
        for (const Point liberty : liberties) {
            if (liberties.size() != 2 || liberty == ko_point_ || !board.try_move({liberty, opponent(chain.color())}))
                continue;
            if (is_caught_in_atari()) {
                is_caught = true;
                ladder_starts[chain.color()].insert(liberty);
            }
            board.undo();
        }
        if (is_caught) laddered[0] |= board.stones_of(board.chain_at(chain.first_stone()));
    }
}

PointSet Situation::legal_points() const {
    const PointSet empty = position.empty_points();
    // A point beside an empty one is no suicide and no ko, so only the others need to be tried.
    PointSet legal = position.liberties_of(empty);
    Board board(position);
    empty.without(legal).for_each([&](Point point) {
        if (point == banned_point() || !board.try_move({point, to_move}, false)) return;
        board.undo();
        legal.insert(point);
    });
    return legal.without(off_limits);
}

bool Situation::even_out(double black_lead) {
    constexpr double kLargestCloseLead = 10;
    // In steps of two, which keep the parity that matters under area scoring.
    extra_komi = 2 * std::trunc((black_lead - std::clamp(black_lead, -kLargestCloseLead, kLargestCloseLead)) / 2);
    return extra_komi != 0;
}

double Situation::whites_bonus() const {
    if (rules != Rules::japanese) return komi;
    // A stone is worth a point by area and none by territory, so each side gives one back for every stone it has
    // played.
    const auto stones_played = [&](Color color) {
        return position.stones[color].count() + static_cast<double>(position.prisoners[opponent(color)]);
    };
    return komi + stones_played(Color::black) - stones_played(Color::white);
}

}  // namespace sgftally::network
