#include "analysis/ataris.hpp"

#include <utility>

namespace sgftally {
namespace {

Atari::Cause cause_of(const Chain& chain, const Turn& turn) {
    const Move move = turn.step.move;
    if (!move.places_stone()) return Atari::Cause::setup;
    if (!turn.follows_last) {
        // Setup has come with this move, which is the cause only if it touches the chain.
        bool touches = &turn.board.chain_at(move.point) == &chain;
        turn.board.for_each_neighbour(move.point,
                                      [&](Point near) { touches = touches || &turn.board.chain_at(near) == &chain; });
        if (!touches) return Atari::Cause::setup;
    }
    if (move.color != chain.color()) return Atari::Cause::attack;
    return chain.first_stone() == move.point && turn.board.has_taken_ko(turn.step) ? Atari::Cause::ko
                                                                                   : Atari::Cause::self;
}

}  // namespace

void AtariTracker::clear() {
    ataris_.clear();
    running_.clear();
}

void AtariTracker::follow(const Turn& turn) {
    last_move_ = turn.move;
    std::size_t kept = 0;
    for (Running& running : running_) {
        if (update(running, turn)) running_[kept++] = running;
    }
    running_.erase(running_.begin() + static_cast<std::ptrdiff_t>(kept), running_.end());

    const Board& board = turn.board;
    const std::size_t first_new = ataris_.size();
    const auto look_at = [&](const Chain& chain) {
        if (chain.in_atari()) start_if_new(chain, turn);
    };
    if (!turn.is_local()) {
        std::ranges::for_each(board.chain_slots(), look_at);
    } else if (turn.step.move.places_stone()) {
        look_at(board.chain_at(turn.step.move.point));
        board.for_each_neighbour(turn.step.move.point, [&](Point near) { look_at(board.chain_at(near)); });
    }
    if (ataris_.size() < first_new + 2) return;
    const std::span<Atari> fresh = std::span(ataris_).subspan(first_new);
    std::ranges::sort(fresh, {}, [](const Atari& atari) { return std::pair(atari.color, atari.point); });
    for (Running& running : std::span(running_).subspan(kept)) running.stones = ataris_[running.atari].stones;
}

void AtariTracker::look_for_rescues(const Board& board, Move move) {
    for (const Running& running : running_) {
        Atari& atari = ataris_[running.atari];
        const Chain& chain = board.chain_at(atari.point);
        if (atari.color != move.color || chain.color() != move.color || !chain.in_atari()) continue;
        std::vector<Point> ways_out;
        add_ways_out(board, chain, ways_out);
        const bool has_tried = std::erase(ways_out, move.point) > 0;
        const Ladder played = has_tried ? ladders_.read_after(board, chain, move.point) : Ladder::caught;
        // Where a reading does not finish, no earlier chance is known to be the last.
        if (played == Ladder::unknown) atari.last_chance = 0;
        if (played != Ladder::caught) continue;
        std::ranges::sort(ways_out);
        for (const Point point : ways_out) {
            const Ladder verdict = ladders_.read_after(board, chain, point);
            if (verdict == Ladder::caught) continue;
            atari.last_chance = verdict == Ladder::escapes ? last_move_ + 1 : 0;
            atari.rescue = point;
            if (verdict == Ladder::escapes) break;
        }
    }
}

bool AtariTracker::update(Running& running, const Turn& turn) {
    Atari& atari = ataris_[running.atari];
    const Chain& chain = turn.board.chain_at(atari.point);
    const auto stands_as = [&](Atari::Outcome outcome, std::uint16_t stones) {
        atari.outcome = outcome;
        atari.end_move = turn.move;
        atari.end_stones = stones;
    };
    if (chain.color() != atari.color) {
        stands_as(Atari::Outcome::captured, running.stones);
        return false;
    }
    const bool is_free = !chain.in_atari() && chain.has_liberty();
    const bool was_free = std::exchange(running.is_free, is_free);
    const bool has_grown = std::exchange(running.stones, chain.stones()) < chain.stones();
    if (was_free && is_free) return false;

    stands_as(is_free ? Atari::Outcome::escaped : Atari::Outcome::open, chain.stones());
    const bool is_owners = turn.step.move.color == atari.color;
    atari.times += was_free ? 1 : 0;
    atari.ignored += !was_free && is_owners && !is_free && !has_grown ? 1 : 0;
    atari.spared += !was_free && !is_owners ? 1 : 0;
    return true;
}

void AtariTracker::start_if_new(const Chain& chain, const Turn& turn) {
    const auto is_in_chain = [&](const Running& running) {
        return &turn.board.chain_at(ataris_[running.atari].point) == &chain;
    };
    if (std::ranges::any_of(running_, is_in_chain)) return;
    running_.push_back({ataris_.size(), chain.stones()});
    ataris_.push_back({.move = turn.move,
                       .node = turn.step.node,
                       .color = chain.color(),
                       .point = chain.first_stone(),
                       .stones = chain.stones(),
                       .cause = cause_of(chain, turn),
                       .ladder = reads_ladders_ ? ladders_.read(turn.board, chain) : Ladder::unknown,
                       .end_stones = chain.stones()});
}

}  // namespace sgftally
