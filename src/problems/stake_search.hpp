// The network's view of whether an attempt wins certain stones, when both sides play for those alone.
#pragma once

#include "problems/attempt.hpp"
#include "problems/ruling.hpp"

namespace sgftally {

class StakeSearch {
public:
    /// Both sides stay near the points, the record's answer and the solver's moves. The attempt must outlive it.
    StakeSearch(const Attempt& attempt, const PointSet& points);

    /// The stones round there which the record's answer wins and a pass loses. It takes 9 evaluations.
    [[nodiscard]] PointSet stones_at_stake();
    /// Whether it sees the record's answer win the stones and the attempt lose them. It takes up to 10 evaluations.
    [[nodiscard]] bool sees_failure(const PointSet& stones);
    /// With no stones the move is wrong, and still gets a reply. It takes up to 48 evaluations.
    [[nodiscard]] Ruling ruling(const PointSet& stones);

private:
    [[nodiscard]] bool wins(const network::Outlook& outlook, const PointSet& stones) const;

    const Attempt& attempt_;
    PointSet region_;  ///< the problem's part of the board
    network::Adviser adviser_;
    std::vector<Point> answer_;  ///< the record's, or else the network's first thought
};

}  // namespace sgftally
