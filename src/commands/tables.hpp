// What the commands that give tables share: the way from a game's rows, through the conditions, to the writer.
#pragma once

#include "commands/table_options.hpp"
#include "table/move_rows.hpp"

namespace sgftally {

/// Gets from 1 to `Batch::kMostRows` rows of one line. They are valid until it returns.
using Consume = std::function<void(const GameRows&)>;

/// Gives a game's rows to `Consume`, with their line as the game's current one. Each thread has its own copy.
using RowSource = std::function<void(CurrentGame&, const Consume&)>;

/// Calls `use` with one piece of `items` after another, each no longer than a batch.
template <class Item, class Use>
void in_batches(std::span<const Item> items, const Use& use) {
    for (std::size_t done = 0; done < items.size(); done += Batch::kMostRows)
        use(items.subspan(done, std::min(items.size() - done, Batch::kMostRows)));
}

/// Gets rows of one line, and the numbers of those among them that are kept. Each thread has its own copy.
using UseRows = std::function<void(const GameRows&, RowNumbers, Output&)>;

/// The `Work::on_game` that gives `use` those rows of `source` which meet the request's conditions.
std::function<bool(CurrentGame&, Output&)> on_kept_rows(const Request& request, RowSource source, UseRows use);

/// Like `on_kept_rows`, for rows that go to an `Arranger`. It may leave out rows that cannot be within --limit.
std::function<bool(CurrentGame&, Output&)> on_rows_to_arrange(const Request& request, RowSource source, UseRows use);

/// Warns if any of the record's texts among the cells may be garbled.
void warn_of_garbled_cells(const CurrentGame& game, std::span<const ChosenColumn> columns, const Batch& cells);

/// Writes the rows of `source` as the table that the request asks for.
Work table_work(const Request& request, RowSource source, Sink& sink);

/// The `Command::work` of a table whose rows come from `Source(request)`, which must be a `RowSource`.
template <class Source>
Work table_from(const Request& request, Sink& sink) {
    return table_work(request, Source(request), sink);
}

}  // namespace sgftally
