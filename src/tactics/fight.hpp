// What the solver is asked, and what it answers.
#pragma once

#include "go/position.hpp"

namespace sgftally {

/// A chain with this many liberties is out of reach of a capture.
inline constexpr int kLibertiesToEscape = 5;
/// A chain with more liberties than this is too strong to matter to a fight beside it.
inline constexpr std::size_t kWeakLiberties = 3;

/// The attacker wants to take a chain, the target. Its owner, the defender, wants to keep it.
struct Fight {
    enum class Kind : std::uint8_t {
        /// The defender wins if the target cannot be taken, or reaches `kLibertiesToEscape`.
        capture,
        /// The attacker has a chain at stake too, the rival. The defender wins by taking that first, by
        /// making two eyes, or by gaining so many liberties that the target has plainly got away.
        race,
        /// The question whether a chain is in a race at all: can it get away or make two eyes without attacking the
        /// rival? The attacker wins as soon as it cannot.
        siege,
    };

    Point target;  ///< a stone of the chain
    Color first;   ///< to move
    Kind kind = Kind::capture;
    Point rival = kPass;  ///< a stone of the attacker's chain, in a race or a siege
    /// In a capture, the defender also tries moves further from the target. That takes two or three times as long.
    bool has_wide_defence = false;
};

/// How far a reading goes. It is repeated at rising levels, and each level allows one more quiet move.
///
/// In a capture, every move of the attacker's that is no atari is quiet, and those that it needs to fill the target's
/// liberties are granted on top of the level. In a race, each side may make so many moves that neither take nor gain a
/// liberty, neither capture, rescue nor give atari, and have nothing to do with an eye.
struct Effort {
    int least_level =
        0;  ///< there is no verdict unless this level is finished, or a lower one refused the loser no move
    int most_level = 0;
    std::int64_t positions = 0;              ///< the most for one search, at all its levels; a ko takes two
    std::int64_t positions_above_least = 0;  ///< of those, the most for the levels above the least
};

/// What can be had by the side that moves first.
enum class Verdict : std::uint8_t { works, ko, fails, unknown };

struct Answer {
    Verdict verdict = Verdict::unknown;
    /// The move for it, which is a pass if the defender needs none. If it fails, the try that is hardest to refute.
    Point point = kPass;
    std::vector<Point> tries{};  ///< the first moves that were considered, the likeliest first
    /// The attack has failed but might work with more quiet moves, or it comes to a ko that is far off.
    bool is_doubtful = false;
    std::int64_t positions = 0;  ///< that it took to refute an attack that fails
};

}  // namespace sgftally
