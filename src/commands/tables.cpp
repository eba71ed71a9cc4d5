#include "commands/tables.hpp"

#include "commands/table_writer.hpp"
#include "table/limit_filter.hpp"
#include "text/stop.hpp"

namespace sgftally {
namespace {

bool may_have_garbled_text(const Record& record) {
    return record.encoding_doubt != nullptr || !record.damaged_texts.empty();
}

/// Which rows a thread's `LimitFilter` drops depends on the games that the thread has had, and nothing that a person
/// sees may depend on that.
bool can_use_limit_filter(const Request& request) {
    const Arrangement& arrangement = request.arrangement;
    if (!LimitFilter::is_of_use(arrangement)) return false;
    // The rows that it has let through must all be in one table, and none may be dropped later as a copy.
    if (request.split != Request::Split::none || !request.selection.unique_by.empty()) return false;
    // The cells that it spares must not be the only ones to find a fault: in a stored evaluation, or in --dead.
    const unsigned needs_of_key = arrangement.columns[arrangement.order.front().column].column->needs;
    const unsigned spared = needs_of(arrangement.columns) & ~needs_of_key;
    return (spared & needs::kEvaluation) == 0 && !request.options.counting.dead;
}

}  // namespace

std::function<bool(CurrentGame&, Output&)> on_kept_rows(const Request& request, RowSource source, UseRows use) {
    return [&request, source = std::move(source), use = std::move(use), filter = RowFilter(request.conditions)](
               CurrentGame& game, Output& out) mutable {
        if (!game.has_line()) return true;
        // The summary's columns replay the line, which must not happen in the midst of the source's own replay.
        if ((request.needs & needs::kSummary) != 0) game.sequence();
        filter.begin_game();
        bool is_kept = request.conditions.empty() && !request.pattern;
        const auto consume = [&](const GameRows& rows) {
            stop_if_asked();
            const RowNumbers kept = filter.keep(rows);
            if (kept.empty()) return;
            is_kept = true;
            use(rows, kept, out);
        };
        source(game, std::ref(consume));
        return is_kept;
    };
}

std::function<bool(CurrentGame&, Output&)> on_rows_to_arrange(const Request& request, RowSource source, UseRows use) {
    if (!can_use_limit_filter(request)) return on_kept_rows(request, std::move(source), std::move(use));
    auto use_best = [use = std::move(use), filter = LimitFilter(request.arrangement)](
                        const GameRows& rows, RowNumbers kept, Output& out) mutable {
        // Any row of such a game may be the one that draws the warning.
        if (!may_have_garbled_text(rows.game.record)) kept = filter.keep(rows, kept);
        if (!kept.empty()) use(rows, kept, out);
    };
    return on_kept_rows(request, std::move(source), std::move(use_best));
}

void warn_of_garbled_cells(const CurrentGame& game, std::span<const ChosenColumn> columns, const Batch& cells) {
    if (!may_have_garbled_text(game.record)) return;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (!columns[i].column->is_from_record()) continue;
        for (const std::string_view text : cells.columns[i].own_words.words()) warn_if_garbled(game, text);
    }
}

Work table_work(const Request& request, RowSource source, Sink& sink) {
    TableWriter writer(request, sink);
    Work work = writer.work();
    const auto write = [&request, writer](const GameRows& rows, RowNumbers kept, Output& out) mutable {
        const Batch& cells = writer.write(rows, kept, out);
        warn_of_garbled_cells(rows.game, request.arrangement.columns, cells);
    };
    work.on_game = on_rows_to_arrange(request, std::move(source), write);
    return work;
}

}  // namespace sgftally
