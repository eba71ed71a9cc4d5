#pragma once

#include "write/row_writer.hpp"

namespace sgftally {

/// One row a game.
class SummaryWriter final : public RowWriter {
public:
    explicit SummaryWriter(const TableOptions& options)
        : RowWriter(options),
          replayer_({{MoveRange::last_move(), options.replay.selection.variation}, options.replay.kernel}) {}

    void write(const Game& game, Output& out) override {
        begin_game(game);
        Census census;
        const auto count = [&](const Trace& /*trace*/, const Position& last) {
            if (needs(Column::Needs::census)) census = census_of(last);
        };
        const auto add_row = [&](const Trace& trace) {
            const Summary summary = summarise(trace);
            Row row{.game = game,
                    .trace = trace,
                    .move = trace.last_move(),
                    .step = &trace.steps.back(),
                    .census = &census,
                    .summary = &summary,
                    .start = &replayer_.start()};
            begin_line(row);
            write_row(row, out);
        };
        replayer_.replay(game, {.on_line = add_row, .on_position = count});
    }

private:
    Replayer replayer_;
};

}  // namespace sgftally
