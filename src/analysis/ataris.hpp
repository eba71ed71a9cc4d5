#pragma once

#include "analysis/ladder.hpp"
#include "analysis/replayer.hpp"

namespace sgftally {

/// One atari, from its start to its end, so that a whole ladder is one.
struct Atari {
    enum class Cause : std::uint8_t { attack, ko, self, setup };
    enum class Outcome : std::uint8_t { captured, escaped, open };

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

    /// Its budgets are those of the whole game, so other readings of the game should use it too.
    LadderReader& ladders() { return ladders_; }

    /// Forgets the last line.
    void clear();

    void follow(const Turn& turn);

    /// Shows it the board on which the next move is about to be played. It finds no rescue without this.
    void look_for_rescues(Board& board, Move move);

    /// As they stand so far: by move, Black first, and then in reading order.
    std::span<const Atari> ataris();

private:
    void look_closer(const Turn& turn);
    /// Returns whether it still runs.
    bool update(Atari& atari, const Turn& turn);
    void start_if_new(const Chain& chain, const Turn& turn);

    bool reads_ladders_;
    LadderReader ladders_;
    std::uint32_t last_move_ = 0;
    PerColor<std::uint32_t> quiet_turns_;  ///< that the running ataris do not count yet
    PerColor<std::uint16_t> in_atari_;
    bool has_chain_without_liberty_ = false;
    bool needs_closer_look_ = false;  ///< even if the next move is quiet
    std::vector<Atari> ataris_;
    std::vector<std::size_t> running_;  ///< the places of those that have not ended
};

}  // namespace sgftally
