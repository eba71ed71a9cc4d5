// `show`, `chart` and `report`. Each function completes a job.
#pragma once

#include "draw/text_pictures.hpp"
#include "engine/job.hpp"

namespace sgftally {

struct BoardOptions {
    std::optional<Coords> coords{};  ///< else those of the input's format
    std::optional<Crop> crop{};
    std::optional<Marks> marks{};  ///< else none in a numbered figure, and liberties otherwise
    bool explain = false;
    bool is_mono = false;
};

// These draw the first game that they can, for a screen or else as SVG.
void draw_board(Job& job, const BoardOptions& options, const std::optional<Screen>& screen);
void draw_chart(Job& job, const std::optional<Screen>& screen);

void write_report(Job& job);

}  // namespace sgftally
