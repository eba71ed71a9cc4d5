#include "analysis/continuations.hpp"

#include <algorithm>

namespace sgftally {

void Continuations::add(Move next, bool at_once, Color winner) {
    ++hits_;
    if (!next.exists()) return;
    Continuation& sum = by_move_.try_emplace({next.color, next.point}, Continuation{next}).first->second;
    ++sum.hits;
    sum.at_once += at_once ? 1 : 0;
    sum.wins += winner == next.color ? 1U : 0U;
    sum.losses += winner == opponent(next.color) ? 1U : 0U;
}

std::vector<Continuation> Continuations::ranked() const {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
    std::vector<Continuation> list;
    list.reserve(by_move_.size());
    for (const auto& [move, sum] : by_move_) list.push_back(sum);
    std::ranges::stable_sort(list, std::greater{}, &Continuation::hits);
    std::map<Point, std::size_t> places;
    for (Continuation& one : list) {
        const std::size_t place = places.try_emplace(one.move.point, places.size()).first->second;
        one.label = kLetters.substr(std::min(place, kLetters.size()), 1);
    }
    return list;
}

}  // namespace sgftally
