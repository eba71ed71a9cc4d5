#include "replay/summary.hpp"

namespace sgftally {

Summary summarise(const Sequence& sequence) {
    Summary summary;
    std::uint32_t move = sequence.first_move;
    for (const Step& step : sequence.steps) {
        for (const Color color : kColors) summary.peak[color] = std::max(summary.peak[color], step.liberties[color]);
        if (step.captured > summary.largest_capture) {
            summary.largest_capture = step.captured;
            summary.largest_capture_move = move;
        }
        ++move;
    }
    return summary;
}

}  // namespace sgftally
