#include "tactics/ataris.hpp"

namespace sgftally {

void AtariTracker::clear() {
    ataris_.clear();
    running_.clear();
    quiet_turns_ = {};
}

AtariTracker::Bookmark AtariTracker::bookmark() {
    Bookmark mark{{}, last_move_, in_atari_, has_chain_without_liberty_};
    for (const std::size_t running : running_) mark.running.push_back(ataris()[running]);
    return mark;
}

void AtariTracker::resume(const Bookmark& mark) {
    clear();
    ataris_ = mark.running;
    for (std::size_t i = 0; i < ataris_.size(); ++i) running_.push_back(i);
    last_move_ = mark.last_move;
    in_atari_ = mark.in_atari;
    has_chain_without_liberty_ = mark.has_chain_without_liberty;
    needs_closer_look_ = true;
}

void AtariTracker::look_for_rescues(Board& board, Move move) {
    for (const std::size_t running : running_) {
        Atari& atari = ataris_[running];
        const Chain& chain = board.chain_at(atari.point);
        if (atari.color != move.color || chain.color() != move.color || !chain.in_atari()) continue;
        const MissedRescue missed =
            move.places_stone() ? missed_rescue(board, chain, move.point) : missed_by_passing(board, chain);
        if (missed.verdict == Ladder::caught) continue;
        // Where a reading does not finish, no earlier chance is known to be the last.
        atari.last_chance = missed.verdict == Ladder::escapes ? last_move_ + 1 : 0;
        atari.rescue = missed.point;
    }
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

AtariTracker::MissedRescue AtariTracker::missed_rescue(Board& board, const Chain& chain, Point played) {
    std::vector<Point> ways_out;
    board.add_ways_out(chain, ways_out);
    if (std::erase(ways_out, played) > 0) {
        const Ladder verdict = ladders_.read_after(board, chain, played);
        if (verdict == Ladder::escapes) return {};
        if (verdict == Ladder::unknown) return {Ladder::unknown};
    }
    std::ranges::sort(ways_out);
    MissedRescue missed;
    for (const Point point : ways_out) {
        const Ladder verdict = ladders_.read_after(board, chain, point);
        if (verdict == Ladder::escapes) return {verdict, point};
        if (verdict == Ladder::unknown) missed = {verdict, point};
    }
    return missed;
}

/// A run of passes leaves the board as it is, so it is read once.
AtariTracker::MissedRescue AtariTracker::missed_by_passing(Board& board, const Chain& chain) {
    if (passed_on_ != board.key()) {
        passed_on_ = board.key();
        missed_by_passing_.clear();
    }
    const auto [known, is_new] = missed_by_passing_.try_emplace(chain.first_stone());
    if (is_new) known->second = missed_rescue(board, chain, kPass);
    return known->second;
}

Atari::Cause AtariTracker::cause_of(const Chain& chain, const Turn& turn) {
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

/// Brings the running ataris up to date, and starts the new ones.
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

/// Returns whether it still runs.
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
    if (is_free) needs_closer_look_ = true;  // the next move ends the atari, unless it renews it
    atari.outcome = is_free ? Atari::Outcome::escaped : Atari::Outcome::open;
    atari.end_move = turn.move;
    if (was_free) {
        ++atari.times;
    } else if (!is_owners) {
        ++atari.spared;
    } else if (!is_free && chain.stones() <= atari.end_stones) {
        ++atari.ignored;
    }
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
