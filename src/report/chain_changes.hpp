#pragma once

#include "analysis/ladder.hpp"

#include <string>

namespace sgftally {

/// Each point's two SGF letters, in reading order.
std::string letters_of(const PointSet& points);

/// Tells the page how each board differs from the one before, in the words that page/chains.js reads.
class ChainChanges {
public:
    explicit ChainChanges(LadderReader& reader) : reader_(reader) {}

    /// The page has this board already.
    void start_from(const Board& board);

    std::string step_to(const Board& board);

private:
    /// The first stones of the chains for which a ladder was read.
    struct Ladders {
        PointSet caught;
        PointSet escaping;
    };

    Ladders read_ladders(const Board& board);

    LadderReader& reader_;
    Board board_;
    Position position_;
    Ladders ladders_;
};

}  // namespace sgftally
