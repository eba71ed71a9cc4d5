#include "draw/picture_writer.hpp"

#include "draw/svg_pictures.hpp"

namespace sgftally {

void PictureWriter::write(const Game& game, Output& /*out*/) {
    require_selection(game, options_.replay.selection);
    const std::uint64_t variation = options_.replay.selection.variation;
    GameInfoIndex info;
    info.reset(game.record);
    const Heading heading(game, info.of_line(static_cast<std::uint32_t>(variation)), variation);

    if (options_.subject == PictureOptions::Subject::board) {
        const Coords coords = options_.coords.value_or(game.is_judge_input ? Coords::judge : Coords::go);
        const BoardPicture board(heading, moment_of(game, options_.replay), coords);
        picture_ = options_.screen ? board_as_text(board, *options_.screen, options_.explain)
                                   : board_as_svg(board, options_.explain);
        return;
    }
    const auto draw_chart = [&](const Trace& trace) {
        const ChartPicture chart{heading, {trace.steps.begin(), trace.steps.end()}};
        picture_ = options_.screen ? chart_as_text(chart, *options_.screen) : chart_as_svg(chart);
    };
    Replayer(options_.replay).replay(game, {.on_line = draw_chart});
}

}  // namespace sgftally
