#include "write/moves_writer.hpp"

#include "write/quick_rows.hpp"

namespace sgftally {
namespace {

bool suits_quick_rows(const TableOptions& options) {
    constexpr std::array<std::string_view, 5> kChanging{"move", "color", "point", "black_liberties", "white_liberties"};
    const auto first = std::ranges::find_if(
        options.columns, [](const ChosenColumn& chosen) { return !chosen.column->is_constant_in_line(); });
    return options.style.format == TableFormat::csv && !options.style.excel &&
           std::ranges::equal(first, options.columns.end(), kChanging.begin(), kChanging.end(), {},
                              &ChosenColumn::name);
}

}  // namespace

MovesWriter::MovesWriter(const TableOptions& options, bool answers_judge)
    : RowWriter(options),
      moves_(options.replay.selection.moves),
      replayer_({options.replay.selection, options.replay.kernel, needs(Column::Needs::census)}),
      answers_judge_(answers_judge),
      as_judge_(options.style.format == TableFormat::judge),
      is_quick_(suits_quick_rows(options)) {}

void MovesWriter::write(const Game& game, Output& out) {
    as_judge_ = as_judge_ || (answers_judge_ && game.is_judge_input && game.is_only_document);
    begin_game(game);
    const auto write_line = [&](const Trace& trace) {
        const Trace rows = trace.cut_to(moves_.in(game.record.lines[trace.line]));
        if (!rows.steps.empty()) write_rows(game, rows, out);
    };
    replayer_.replay(game, {.on_line = write_line});
}

void MovesWriter::write_rows(const Game& game, const Trace& rows, Output& out) {
    if (as_judge_) return write_quick_judge(rows, out);
    Row row{.game = game, .trace = rows, .move = rows.first_move};
    begin_line(row);
    if (is_quick_) return write_quick_csv(rows, line_prefix(), game.record.size, out);
    for (std::size_t i = 0; i < rows.steps.size(); ++i, ++row.move) {
        row.step = &rows.steps[i];
        if (!rows.census.empty()) row.census = &rows.census[i];
        write_row(row, out);
    }
}

}  // namespace sgftally
