// What the solver is asked, and what it answers.
#pragma once

#include "go/position.hpp"

namespace sgftally {

/// A chain with this many liberties is out of reach of a capture.
inline constexpr int kLibertiesToEscape = 5;

/// The attacker wants to take a chain, the target. Its owner, the defender, wants to keep it.
struct Fight {
    enum class Kind : std::uint8_t {
        /// The defender wins if the target cannot be taken, or reaches `kLibertiesToEscape`.
        capture,
        /// The attacker has a chain at stake too, the rival. The defender also wins by taking that first.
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

/// How far a reading goes. It is repeated at rising levels, and each level allows one more quiet move. In a capture,
/// that is a move of the attacker's that does not bring the target nearer to atari. In a race each side gets one: a
/// move that takes no liberty, gains none, and has nothing to do with an eye.
struct Effort {
    int least_level;  ///< there is no verdict unless this level is finished, or a lower one needed no quiet move
    int most_level;
    std::int64_t positions;                  ///< the most to try, at all levels together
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
