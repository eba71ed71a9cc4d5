#include "table/game_columns.hpp"
#include "table/move_rows.hpp"
#include "table/table.hpp"

#include <numeric>

namespace sgftally {
namespace {

/// One row for the start, and one after each move.
class MovesSource final : public RowSource {
public:
    explicit MovesSource(const SourceOptions& options)
        : moves_(options.replay.scope.moves), replayer_(options.replay), builder_(options.needs) {}

    void read(Facts& facts, const Consume& consume) override {
        builder_.needs_board() ? read_turns(facts, consume) : read_traces(facts, consume);
    }

private:
    /// The steps are the kernel's own.
    void read_traces(Facts& facts, const Consume& consume) {
        const auto on_line = [&](const Trace& trace) {
            facts.set_line(trace.line);
            for (Trace rest = trace.cut_to(moves_.in(facts.record().lines[trace.line])); !rest.steps.empty();) {
                numbers_.resize(std::min(rest.steps.size(), MoveRowsBuilder::kRows));
                std::iota(numbers_.begin(), numbers_.end(), rest.first_move);
                consume(MoveRows{{{numbers_.size()}, facts}, numbers_, rest.steps.first(numbers_.size()), {}, {}});
                rest = rest.cut_to({numbers_.back() + 1});
            }
        };
        replayer_.replay(facts.game(), {.on_line = std::ref(on_line)});
    }

    void read_turns(Facts& facts, const Consume& consume) {
        const auto flush = [&](std::uint32_t line) {
            facts.set_line(line);
            if (builder_.size() > 0) consume(builder_.rows(facts));
            builder_.clear();
        };
        const auto on_turn = [&](const Turn& turn) {
            builder_.add(turn);
            if (builder_.size() == MoveRowsBuilder::kRows) flush(turn.line);
        };
        replayer_.replay(facts.game(), {.on_line = [&](const Trace& trace) { flush(trace.line); }, .on_turn = on_turn});
    }

    MoveRange moves_;
    Replayer replayer_;
    MoveRowsBuilder builder_;
    std::vector<std::uint32_t> numbers_;
};

}  // namespace

const Table& moves_table() {
    static const Table table{
        "moves", "file,game,move,color,point,black_liberties,white_liberties",
        join_columns({origin_columns(), line_columns(), move_columns(), info_columns(), summary_columns()}),
        make_source<MovesSource>};
    return table;
}

}  // namespace sgftally
