#include "analysis/ataris.hpp"

#include <utility>

namespace sgftally {
namespace {

Atari::Cause cause_of(const Chain& chain, const Turn& turn) {
    const Move move = turn.step.move;
    if (!move.places_stone()) return Atari::Cause::setup;
    if (!turn.follows_last) {
        // Setup has come with this move, which is the cause only if it touches the chain.
        bool touches = false;
        turn.board.for_each_chain_round(move.point, [&](const Chain& near) { touches = touches || &near == &chain; });
        if (!touches) return Atari::Cause::setup;
    }
    if (move.color != chain.color()) return Atari::Cause::attack;
    return chain.first_stone() == move.point && turn.board.has_taken_ko(move.point) ? Atari::Cause::ko
                                                                                    : Atari::Cause::self;
}

}  // namespace

void AtariTracker::clear() {
    ataris_.clear();
    running_.clear();
    quiet_turns_ = {};
}

void AtariTracker::follow(const Turn& turn) {
    const auto& [node, move, faults, liberties, captured, lost] = turn.step;
    const PerColor<std::uint16_t> in_atari = turn.board.census().chains_in_atari;
    // Most moves neither start nor end an atari. They are only counted, for the ataris that go on meanwhile.
    const bool is_quiet = std::exchange(in_atari_, in_atari) == in_atari && (captured | faults) == 0 &&
                          move.places_stone() && !turn.board.chain_at(move.point).in_atari();
    is_quiet&& turn.follows_last && !needs_closer_look_ ? void(++quiet_turns_[move.color]) : look_closer(turn);
    last_move_ = turn.move;
}

std::span<const Atari> AtariTracker::ataris() {
    for (std::size_t i = 0; i < running_.size() && quiet_turns_ != PerColor<std::uint32_t>{}; ++i) {
        Atari& atari = ataris_[running_[i]];
        atari.ignored += quiet_turns_[atari.color];
        atari.spared += quiet_turns_[opponent(atari.color)];
        atari.end_move = last_move_;
    }
    quiet_turns_ = {};
    return ataris_;
}

void AtariTracker::look_closer(const Turn& turn) {
    const std::size_t first_new = ataris().size();
    needs_closer_look_ = false;
    for (std::size_t i = running_.size(); i-- > 0;) {
        if (!update(ataris_[running_[i]], turn)) running_.erase(running_.begin() + static_cast<std::ptrdiff_t>(i));
    }

    const Board& board = turn.board;

    const auto look_at = [&](const Chain& chain) {
        if (chain.in_atari()) [[unlikely]]
            start_if_new(chain, turn);
    };
    // A capture puts no chain in atari but those beside the move, unless setup has left some without a liberty.
    if (!turn.follows_last || turn.step.faults != 0 || has_chain_without_liberty_) {
        std::ranges::for_each(board.chain_slots(), look_at);
        has_chain_without_liberty_ = std::ranges::any_of(
            board.chain_slots(), [](const Chain& chain) { return chain.stones() > 0 && !chain.has_liberty(); });
    } else if (turn.step.move.places_stone()) {
        board.for_each_chain_round(turn.step.move.point, look_at);
    }
    needs_closer_look_ = needs_closer_look_ || has_chain_without_liberty_;
    if (ataris_.size() < first_new + 2) return;
    std::ranges::sort(std::span(ataris_).subspan(first_new), {},
                      [](const Atari& atari) { return std::pair(atari.color, atari.point); });
}

void AtariTracker::look_for_rescues(Board& board, Move move) {
    for (const std::size_t running : running_) {
        Atari& atari = ataris_[running];
        const Chain& chain = board.chain_at(atari.point);
        if (atari.color != move.color || chain.color() != move.color || !chain.in_atari()) continue;
        std::vector<Point> ways_out;
        board.add_ways_out(chain, ways_out);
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

bool AtariTracker::update(Atari& atari, const Turn& turn) {
    const Chain& chain = turn.board.chain_at(atari.point);
    const bool was_free = atari.outcome == Atari::Outcome::escaped;
    const bool is_owners = turn.step.move.color == atari.color;
    if (chain.color() != atari.color) [[unlikely]] {
        atari.outcome = Atari::Outcome::captured;
        atari.end_move = turn.move;
        return false;
    }

    if (chain.in_atari() && !was_free && chain.stones() == atari.end_stones) [[likely]] {
        atari.end_move = turn.move;
        ++(is_owners ? atari.ignored : atari.spared);
        return true;
    }
    const bool is_free = !chain.in_atari() && chain.has_liberty();
    if (was_free && is_free) return false;
    needs_closer_look_ = needs_closer_look_ || is_free;
    atari.outcome = is_free ? Atari::Outcome::escaped : Atari::Outcome::open;
    atari.end_move = turn.move;
    atari.times += was_free ? 1 : 0;
    atari.ignored += !was_free && is_owners && !is_free && chain.stones() <= atari.end_stones ? 1 : 0;
    atari.spared += !was_free && !is_owners ? 1 : 0;
    atari.end_stones = chain.stones();
    return true;
}

void AtariTracker::start_if_new(const Chain& chain, const Turn& turn) {
    const auto is_in_chain = [&](std::size_t running) {
        return &turn.board.chain_at(ataris_[running].point) == &chain;
    };
    if (std::ranges::any_of(running_, is_in_chain)) return;
    running_.push_back(ataris_.size());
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
