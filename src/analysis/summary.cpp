#include "analysis/summary.hpp"

namespace sgftally {

Summary summarise(const Trace& trace) {
    Summary summary;
    std::uint32_t move = trace.first_move;
    for (const Step& step : trace.steps) {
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
