#include "replay/sequence.hpp"

namespace sgftally {

Sequence Sequence::cut_to(MoveRange moves) const {
    if (steps.empty() || moves.first > last_move() || moves.last < first_move) return {.line = line};
    const auto skipped = static_cast<std::uint32_t>(std::max<std::uint64_t>(moves.first, first_move) - first_move);
    const auto count =
        static_cast<std::uint32_t>(std::min<std::uint64_t>(moves.last, last_move())) + 1 - first_move - skipped;
    return {line, first_move + skipped, steps.subspan(skipped, count)};
}

}  // namespace sgftally
