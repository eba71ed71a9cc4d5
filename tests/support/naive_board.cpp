#include "support/naive_board.hpp"

#include <algorithm>
#include <set>

namespace sgftally::test {

std::vector<Point> NaiveBoard::points() const {
    std::vector<Point> all;
    for (int row = 0; row < size_.height; ++row) {
        for (int col = 0; col < size_.width; ++col) all.push_back(Point::at(row, col));
    }
    return all;
}

std::vector<Point> NaiveBoard::neighbours(Point point) const {
    std::vector<Point> near{Point::at(point.row - 1, point.col), Point::at(point.row + 1, point.col),
                            Point::at(point.row, point.col - 1), Point::at(point.row, point.col + 1)};
    std::erase_if(near, [&](Point other) { return !size_.contains(other); });
    return near;
}

bool NaiveBoard::is_liberty(Point point, Color color) const {
    return at(point) == Color::none &&
           std::ranges::any_of(neighbours(point), [&](Point near) { return at(near) == color; });
}

NaiveChain NaiveBoard::chain_at(Point point) const {
    std::set<Point> stones{point};
    std::set<Point> liberties;
    for (std::vector<Point> open{point}; !open.empty();) {
        const Point stone = open.back();
        open.pop_back();
        for (const Point near : neighbours(stone)) {
            if (at(near) == Color::none) liberties.insert(near);
            if (at(near) == at(point) && stones.insert(near).second) open.push_back(near);
        }
    }
    return {at(point), {stones.begin(), stones.end()}, {liberties.begin(), liberties.end()}};
}

std::uint16_t NaiveBoard::take_if_dead(Point point) {
    const NaiveChain chain = chain_at(point);
    if (!chain.liberties.empty()) return 0;
    for (const Point stone : chain.stones) set_up(stone, Color::none);
    prisoners_[opponent(chain.color)] += chain.stones.size();
    return static_cast<std::uint16_t>(chain.stones.size());
}

Step NaiveBoard::play(Move move) {
    Step step{.move = move};
    if (move.places_stone()) {
        if (at(move.point) != Color::none) step.faults |= Step::occupied;
        set_up(move.point, move.color);
        for (const Point near : neighbours(move.point)) {
            if (at(near) == opponent(move.color))
                step.captured = static_cast<std::uint16_t>(step.captured + take_if_dead(near));
        }
        if (step.captured == 1 && took_one_ != kPass && at(took_one_) == Color::none) step.faults |= Step::ko;
        step.lost = take_if_dead(move.point);
        if (step.lost > 0) step.faults |= Step::suicide;
    }
    took_one_ = step.captured == 1 ? move.point : kPass;
    for (const Color color : kColors) {
        step.liberties[color] = static_cast<std::uint16_t>(
            std::ranges::count_if(points(), [&](Point point) { return is_liberty(point, color); }));
    }
    return step;
}

std::vector<NaiveChain> NaiveBoard::chains() const {
    std::vector<NaiveChain> all;
    std::set<Point> seen;
    for (const Color color : kColors) {
        for (const Point point : points()) {
            if (at(point) != color || seen.contains(point)) continue;
            all.push_back(chain_at(point));
            seen.insert(all.back().stones.begin(), all.back().stones.end());
        }
    }
    return all;
}

Census NaiveBoard::census() const {
    Census census{.prisoners = prisoners_};
    for (const NaiveChain& chain : chains()) {
        census.stones[chain.color] = static_cast<std::uint16_t>(census.stones[chain.color] + chain.stones.size());
        ++census.chains[chain.color];
        if (chain.liberties.size() == 1) ++census.chains_in_atari[chain.color];
    }
    for (const Point point : points()) {
        if (is_liberty(point, Color::black) && is_liberty(point, Color::white)) ++census.mutual_liberties;
    }
    return census;
}

}  // namespace sgftally::test
