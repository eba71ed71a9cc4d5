#include "commands/tables.hpp"

#include <numeric>

namespace sgftally {
namespace moves_command {

/// One row for the start, and one after each move.
class Source {
public:
    explicit Source(const Request& request)
        : moves_(request.replay.scope.moves), replayer_(request.replay), builder_(request.needs) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        builder_.needs_board() ? read_turns(game, consume) : read_sequences(game, consume);
    }

private:
    /// The steps are the kernel's own.
    void read_sequences(CurrentGame& game, const Consume& consume) {
        const auto on_line = [&](const Sequence& sequence) {
            game.set_line(sequence.line);
            for (Sequence rest = sequence.cut_to(moves_.in(game.record.lines[sequence.line])); !rest.steps.empty();) {
                numbers_.resize(std::min(rest.steps.size(), MoveRowsBuilder::kRows));
                std::iota(numbers_.begin(), numbers_.end(), rest.first_move);
                consume(MoveRows{{{numbers_.size()}, game}, numbers_, rest.steps.first(numbers_.size()), {}, {}});
                rest = rest.cut_to({numbers_.back() + 1});
            }
        };
        replayer_.replay(game, {.on_line = std::ref(on_line)});
    }

    void read_turns(CurrentGame& game, const Consume& consume) {
        const auto flush = [&](std::uint32_t line) {
            game.set_line(line);
            if (builder_.size() > 0) consume(builder_.rows(game));
            builder_.clear();
        };
        const auto on_turn = [&](const Turn& turn) {
            builder_.add(turn);
            if (builder_.size() == MoveRowsBuilder::kRows) flush(turn.line);
        };
        replayer_.replay(game,
                         {.on_line = [&](const Sequence& sequence) { flush(sequence.line); }, .on_turn = on_turn});
    }

    MoveRange moves_;
    Replayer replayer_;
    MoveRowsBuilder builder_;
    std::vector<std::uint32_t> numbers_;
};

const Table& table() {
    static const Table the_one{
        "moves", "file,game,move,color,point,black_liberties,white_liberties",
        join_columns({origin_columns(), line_columns(), move_columns(), info_columns(), summary_columns()})};
    return the_one;
}

void prepare(Request& request) {
    prepare_format(request);
    if (request.options.columns && request.format == "judge")
        throw UsageError("--format judge gives the two totals, and does not go with --columns");
    prepare_table(request);
}

/// Plain `sgftally` answers a single judge input in the judge format, unless anything asks for a table.
void run(const Request& request, Games& games, Sink& sink) {
    const Options& options = request.options;
    const bool input_decides = !options.names_command && !options.columns && !options.excel && !options.output_dir &&
                               !chosen_format(request, request.command->formats);
    Request decided = request;
    if (request.format == "judge" || (input_decides && games.is_one_judge_input())) {
        decided.format = "judge";
        decided.columns = columns_named("black_liberties,white_liberties", table(), "columns");
    }
    run_table<Source>(decided, games, sink);
}

}  // namespace moves_command

extern const Command kMovesCommand{
    .name = "moves",
    .summary = "one row for the start and one after each move",
    .description =
        "Replays each game, and gives both liberty totals before the first move and after every move. "
        "It is the default command.",
    .formats = "csv|judge|tsv|jsonl|table",
    .examples = {{{"sgftally moves games.zip -o moves.csv", "every move of every game in an archive"},
                  {"sgftally moves -c +captured -m 50-60 -f table game.sgf", "some moves, with their captures"},
                  {"sgftally moves --variation all problem.sgf", "every move of the tree once"}}},
    .options = takes::kTable | takes::kSelection | takes::kFormat | takes::kPatternToSelect | takes::kMovesAsRows |
               takes::kAllVariations | takes::kCoords,
    .table = moves_command::table,
    .prepare = moves_command::prepare,
    .run = moves_command::run,
};

}  // namespace sgftally
