// What the proof search asks of its knowledge of Go: which moves are worth trying in a fight, and how likely each is.
#pragma once

#include "go/board.hpp"
#include "tactics/fight.hpp"

#include <optional>

namespace sgftally {

// The solver swaps the colours of a fight where it must, so that Black always attacks.
inline constexpr Color kAttacker = Color::black;
inline constexpr Color kDefender = Color::white;

/// What the side to move may try in one position.
struct Candidates {
    std::optional<Color> winner{};    ///< if that is plain without a move; the rest then means nothing
    std::span<const Point> points{};  ///< without a pass
    bool defender_may_pass = false;
    bool must_leave_atari = false;  ///< the target is lost unless this move gets it out of atari
    bool is_incomplete = false;     ///< with more quiet moves left there would be more points
};

/// What a first look says of a move that has just been played.
struct MoveRating {
    int rank = 0;                ///< the higher, the sooner it is tried
    int quiet_moves_needed = 0;  ///< this one, if it is quiet, and those that must follow it
    bool wins_at_once = false;
    bool is_forcing = false;  ///< of the defender's: the answer to it should not cost the attacker a quiet move
    /// After a move of the defender's, the fewest quiet moves with which the target can be taken; -1 if it is in atari.
    int quiet_moves_to_capture = 0;
};

/// One kind of fight. It watches a board on which the search plays moves and takes them back.
class MoveGenerator {
public:
    virtual ~MoveGenerator() = default;

    /// Turns to a new fight. The board must last until the next call.
    virtual void begin(const Board& board, const Fight& fight) = 0;
    [[nodiscard]] virtual bool has_escaped() const = 0;
    /// The quiet moves that each side starts with at a level of the reading.
    [[nodiscard]] virtual PerColor<int> quiet_moves_at(int level) const = 0;

    /// For the board as it stands, where the side to move has so many quiet moves left. Good until the next call.
    virtual Candidates generate(Color mover, int quiet_moves) = 0;
    /// For one of the last candidates, just after it has been played. Nothing if it is of no use.
    [[nodiscard]] virtual std::optional<MoveRating> rate(Point point) const = 0;
};

/// What a move has done for the side that played it.
struct MoveEffect {
    /// `before` is the census before the move, which stands on `point` of the board.
    MoveEffect(const Board& board, const Census& before, Point point);

    /// Orders the moves of any fight: first those that win liberties, then captures and rescues, then ataris.
    [[nodiscard]] int rank() const;

    int liberties_gained = 0;  ///< by its own chain in the fight; the generator fills this and the next in
    int liberties_taken = 0;   ///< from the other side's
    bool captures;
    bool is_snapback;  ///< it has taken one stone, and can be taken back with more
    bool gives_atari;
    bool saves_from_atari;
    int own_liberties;  ///< of the chain that it is part of, up to four
};

/// It outranks any sum of effects.
inline constexpr MoveRating kWinningMove{.rank = 500, .wins_at_once = true};

}  // namespace sgftally
