// The ataris of a game: how each began, what was done about it, and how it ended.
#pragma once

#include "replay/replayer.hpp"
#include "tactics/ladder.hpp"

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
    void clear();

    /// Its state at a fork, from which each of the variations there is followed.
    struct Bookmark {
        std::vector<Atari> running;
        std::uint32_t last_move = 0;
        PerColor<std::uint16_t> in_atari;
        bool has_chain_without_liberty = false;
    };

    Bookmark bookmark();

    /// Starts another line at the bookmark. Its first ataris are those that ran there.
    void resume(const Bookmark& mark);

    void follow(const Turn& turn) {
        const auto& [node, move, faults, liberties, captured, lost] = turn.step;
        const PerColor<std::uint16_t> in_atari = turn.board.census().chains_in_atari;
        // Most moves neither start nor end an atari. They are only counted, for the ataris that go on meanwhile.
        const bool is_quiet = in_atari == in_atari_ && (captured | faults) == 0 && move.places_stone() &&
                              !turn.board.chain_at(move.point).in_atari();
        in_atari_ = in_atari;
        if (is_quiet && turn.follows_last && !needs_closer_look_) {
            ++quiet_turns_[move.color];
        } else {
            look_closer(turn);
        }
        last_move_ = turn.move;
    }

    /// To find `last_chance` and `rescue`, call this before each move, with the board on which it is to be played.
    void look_for_rescues(Board& board, Move move);

    /// As they stand so far: by move, Black first, and then in reading order.
    std::span<const Atari> ataris();

private:
    /// The first move in reading order that gets a chain out of the ladder. It is `caught` if none was missed.
    struct MissedRescue {
        Ladder verdict = Ladder::caught;
        Point point = kPass;
    };

    MissedRescue missed_rescue(Board& board, const Chain& chain, Point played);

    MissedRescue missed_by_passing(Board& board, const Chain& chain);
    static Atari::Cause cause_of(const Chain& chain, const Turn& turn);

    void look_closer(const Turn& turn);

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
    Board::Key passed_on_;
    std::map<Point, MissedRescue> missed_by_passing_;  ///< on that board, by the chain's first stone
};

}  // namespace sgftally
