#pragma once

#include "write/row_writer.hpp"

namespace sgftally {

struct ChainFilter {
    std::uint64_t min_stones = 0;
    std::uint64_t max_liberties = std::numeric_limits<std::uint64_t>::max();
};

/// One row a chain.
class ChainsWriter final : public RowWriter {
public:
    ChainsWriter(const TableOptions& options, ChainFilter filter)
        : RowWriter(options), filter_(filter), replayer_(options.replay) {}

    void write(const Game& game, Output& out) override {
        begin_game(game);
        const auto write_position = [&](const Trace& trace, const Position& position) {
            write_chains({.game = game, .trace = trace, .move = trace.last_move(), .step = &trace.steps.back()},
                         position, out);
        };
        replayer_.replay(game, {.on_position = write_position});
    }

private:
    void write_chains(Row row, const Position& position, Output& out) {
        for_each_chain(position, [&](const Chain& chain) {
            if (chain.stones.size() < filter_.min_stones || chain.liberties.size() > filter_.max_liberties) return;
            if (std::exchange(row.chain, &chain) == nullptr) begin_line(row);
            write_row(row, out);
        });
    }

    ChainFilter filter_;
    Replayer replayer_;
};

}  // namespace sgftally
