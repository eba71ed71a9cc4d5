#pragma once

#include "tactics/ladder.hpp"
#include "replay/replayer.hpp"

#include <utility>

namespace sgftally {

/// One atari, from its start to its end, so that a whole ladder is one.
struct Atari {
    enum class Cause : std::uint8_t { attack, ko, self, setup };
    enum class Outcome : std::uint8_t { captured, escaped, open };
    static constexpr std::array<std::string_view, 4> kCauseNames{"attack", "ko", "self", "setup"};
    static constexpr std::array<std::string_view, 3> kOutcomeNames{"captured", "escaped", "open"};

    // The chain at the start.
    std::uint32_t move = 0;
    std::uint32_t node = 0;
    Color color = Color::none;
    Point point{};  ///< its first stone, by which it is followed
    std::uint16_t stones = 0;
    Cause cause = Cause::attack;
    Ladder ladder = Ladder::unknown;

    Outcome outcome = Outcome::open;
    std::uint32_t end_move = 0;  ///< that captured it or last freed it, unless it is open
    std::uint16_t end_stones = 0;
    std::uint32_t times = 1;    ///< that it was put in atari
    std::uint32_t ignored = 0;  ///< its owner's moves, while it was in atari, that neither added to it nor freed it
    std::uint32_t spared = 0;   ///< the other side's moves, while it was in atari, that did not capture it

    /// The last move that its owner made while it was in atari, had a rescue, and played none; or 0.
    std::uint32_t last_chance = 0;
    Point rescue = kPass;  ///< the first of those rescues in reading order

    [[nodiscard]] bool had_chance() const { return outcome == Outcome::captured && last_chance > 0; }
};

/// Follows the ataris of one line, turn by turn.
///
/// An atari starts when a chain has one liberty and holds the point of no running atari. It ends when that stone
/// leaves the board, or when its chain has had two liberties or more after two moves in a row.
class AtariTracker {
public:
    explicit AtariTracker(bool reads_ladders) : reads_ladders_(reads_ladders) {}

    /// It keeps its long readings, so other readings of the game should use it too.
    LadderReader& ladders() { return ladders_; }

    /// Forgets the last line.
    void clear() {
        ataris_.clear();
        running_.clear();
        quiet_turns_ = {};
    }

    /// All that it needs to go on from one turn, where several lines do.
    struct Bookmark {
        std::vector<Atari> running;
        std::uint32_t last_move = 0;
        PerColor<std::uint16_t> in_atari;
        bool has_chain_without_liberty = false;
    };

    Bookmark bookmark() {
        Bookmark mark{{}, last_move_, in_atari_, has_chain_without_liberty_};
        for (const std::size_t running : running_) mark.running.push_back(ataris()[running]);
        return mark;
    }

    /// Starts another line at the bookmark. Its first ataris are those that ran there.
    void resume(const Bookmark& mark) {
        clear();
        ataris_ = mark.running;
        for (std::size_t i = 0; i < ataris_.size(); ++i) running_.push_back(i);
        last_move_ = mark.last_move;
        in_atari_ = mark.in_atari;
        has_chain_without_liberty_ = mark.has_chain_without_liberty;
        needs_closer_look_ = true;
    }

    void follow(const Turn& turn) {
        const auto& [node, move, faults, liberties, captured, lost] = turn.step;
        const PerColor<std::uint16_t> in_atari = turn.board.census().chains_in_atari;
        // Most moves neither start nor end an atari. They are only counted, for the ataris that go on meanwhile.
        const bool is_quiet = std::exchange(in_atari_, in_atari) == in_atari && (captured | faults) == 0 &&
                              move.places_stone() && !turn.board.chain_at(move.point).in_atari();
        is_quiet&& turn.follows_last && !needs_closer_look_ ? void(++quiet_turns_[move.color]) : look_closer(turn);
        last_move_ = turn.move;
    }

    /// Shows it the board on which the next move is about to be played. It finds no rescue without this.
    void look_for_rescues(Board& board, Move move) {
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

    /// As they stand so far: by move, Black first, and then in reading order.
    std::span<const Atari> ataris() {
        for (std::size_t i = 0; i < running_.size() && quiet_turns_ != PerColor<std::uint32_t>{}; ++i) {
            Atari& atari = ataris_[running_[i]];
            atari.ignored += quiet_turns_[atari.color];
            atari.spared += quiet_turns_[opponent(atari.color)];
            atari.end_move = last_move_;
        }
        quiet_turns_ = {};
        return ataris_;
    }

private:
    /// The first move in reading order that gets a chain out of the ladder. It is `caught` if none was missed.
    struct MissedRescue {
        Ladder verdict = Ladder::caught;
        Point point = kPass;
    };

    MissedRescue missed_rescue(Board& board, const Chain& chain, Point played) {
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
    MissedRescue missed_by_passing(Board& board, const Chain& chain) {
        if (passed_on_ != board.key()) {
            passed_on_ = board.key();
            missed_by_passing_.clear();
        }
        const auto [known, is_new] = missed_by_passing_.try_emplace(chain.first_stone());
        if (is_new) known->second = missed_rescue(board, chain, kPass);
        return known->second;
    }

    static Atari::Cause cause_of(const Chain& chain, const Turn& turn) {
        const Move move = turn.step.move;
        if (!move.places_stone()) return Atari::Cause::setup;
        if (!turn.follows_last) {
            // Setup has come with this move, which is the cause only if it touches the chain.
            bool touches = false;
            turn.board.for_each_chain_round(move.point,
                                            [&](const Chain& near) { touches = touches || &near == &chain; });
            if (!touches) return Atari::Cause::setup;
        }
        if (move.color != chain.color()) return Atari::Cause::attack;
        return chain.first_stone() == move.point && turn.board.has_taken_ko(move.point) ? Atari::Cause::ko
                                                                                        : Atari::Cause::self;
    }

    void look_closer(const Turn& turn) {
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
    bool update(Atari& atari, const Turn& turn) {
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

    void start_if_new(const Chain& chain, const Turn& turn) {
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

    bool reads_ladders_;
    LadderReader ladders_;
    std::uint32_t last_move_ = 0;
    PerColor<std::uint32_t> quiet_turns_;  ///< that the running ataris do not count yet
    PerColor<std::uint16_t> in_atari_;
    bool has_chain_without_liberty_ = false;
    bool needs_closer_look_ = false;  ///< even if the next move is quiet
    std::vector<Atari> ataris_;
    std::vector<std::size_t> running_;  ///< the places of those that have not ended
    Board::Key passed_on_;
    std::map<Point, MissedRescue> missed_by_passing_;  ///< on that board, by the chain's first stone
};

}  // namespace sgftally
