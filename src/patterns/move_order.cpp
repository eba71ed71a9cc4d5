#include "patterns/move_order.hpp"

namespace sgftally {

std::size_t MoveOrder::slot_of(Move move) {
    return (Size{kMaxLines, kMaxLines}.index_of(move.point) * kColors.size()) + static_cast<std::size_t>(move.color);
}

void MoveOrder::rewind_to(std::uint32_t node) {
    times_.resize(kColors.size() * kMaxLines * kMaxLines);
    while (!changes_.empty() && times_[changes_.back().slot] > node) {
        times_[changes_.back().slot] = changes_.back().earlier;
        changes_.pop_back();
    }
}

void MoveOrder::add(const Step& step) {
    if (!step.move.places_stone()) return;
    const std::size_t slot = slot_of(step.move);
    changes_.push_back({slot, times_[slot]});
    times_[slot] = step.node + 1;
}

bool MoveOrder::agrees_with(const Pattern& pattern, Point origin, std::uint32_t first_node) const {
    const auto time_of = [&](Move move) {
        const Time time = times_[slot_of({origin + move.point, move.color})];
        return time > first_node ? time : 0;
    };
    for (const NumberedMove& one : pattern.sequence) {
        const bool is_captured = pattern.at(one.move.point) != exactly(one.move.color);
        if (is_captured && time_of(one.move) == 0) return false;
        for (const NumberedMove& other : pattern.sequence) {
            if (other.number < one.number && time_of(other.move) >= time_of(one.move)) return false;
        }
    }
    return true;
}

}  // namespace sgftally
