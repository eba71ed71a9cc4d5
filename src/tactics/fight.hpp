// What the reader is asked, and what it answers.
#pragma once

#include "go/position.hpp"

namespace sgftally {

/// One side wants to take a chain, and the other to keep it.
struct Fight {
    enum class Kind : std::uint8_t {
        capture,  ///< the target has escaped once it has five liberties
        race,     ///< the attacker must take it before `guard` is taken
        siege,    ///< the defender leaves `guard` alone, and has lost once the target is shut in without two eyes
    };

    Point target;  ///< a stone of the chain
    Color first;   ///< to move
    Kind kind = Kind::capture;
    Point guard = kPass;  ///< a stone of the attacker's own chain in a race
};

/// How far a reading goes. Each level allows one more quiet move: in a capture, one of the attacker's that is no atari;
/// in a race, one for each side that takes no liberty, gains none, and has nothing to do with an eye.
struct Effort {
    int least_level;  ///< a search that does not finish this level gives no verdict
    int most_level;
    std::int64_t positions;
    std::int64_t further_positions;  ///< of those, the most for the levels above the least
};

/// What can be had by the side that moves first.
enum class Verdict : std::uint8_t { works, ko, fails, unknown };

struct Answer {
    Verdict verdict = Verdict::unknown;
    /// The move for it, which is a pass if the defender needs none. If it fails, the try that is hardest to refute.
    Point point = kPass;
    std::vector<Point> tries{};  ///< the first moves that were thought of, the likeliest first
};

}  // namespace sgftally
