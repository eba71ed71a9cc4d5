// What was played next in the hits of a pattern.
#pragma once

#include "go/point.hpp"

#include <map>
#include <string>
#include <vector>

namespace sgftally {

struct Continuation {
    Move move;            ///< in the pattern's own colours and orientation
    std::string label{};  ///< of its point, which both colours share; none after z
    std::uint64_t hits = 0;
    std::uint64_t at_once = 0;  ///< as the very next move
    std::uint64_t wins = 0;     ///< of the player who played it
    std::uint64_t losses = 0;
};

class Continuations {
public:
    /// One hit. `next` does not exist if nothing more was played there; `winner` is in the pattern's colours too.
    void add(Move next, bool at_once, Color winner);

    [[nodiscard]] std::uint64_t hits() const { return hits_; }

    /// The commonest first; then Black first, and in reading order.
    [[nodiscard]] std::vector<Continuation> ranked() const;

private:
    std::uint64_t hits_ = 0;
    std::map<std::pair<Color, Point>, Continuation> by_move_;
};

}  // namespace sgftally
