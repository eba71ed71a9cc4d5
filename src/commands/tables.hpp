// What the commands that give tables share: rows -> conditions -> typed batches -> text, or a sink that takes batches.
#pragma once

#include "commands/command.hpp"
#include "table/move_rows.hpp"
#include "write/table_encoder.hpp"

namespace sgftally {

/// Gets from 1 to `Batch::kMostRows` rows of one line. They are good until it returns.
using Consume = std::function<void(const GameRows&)>;

/// Gives a game's rows to `Consume`, with the game turned to their line. Each thread has its own copy.
using RowSource = std::function<void(CurrentGame&, const Consume&)>;

/// Calls `use` with one piece of `items` after another, each no longer than a batch.
template <class Item, class Use>
void in_batches(std::span<const Item> items, const Use& use) {
    for (std::size_t done = 0; done < items.size(); done += Batch::kMostRows)
        use(items.subspan(done, std::min(items.size() - done, Batch::kMostRows)));
}

/// Chooses the format. --columns or --excel ask for CSV, where the command's default is no table.
void prepare_format(Request& request);
void prepare_columns(Request& request);
/// The format, the columns and the selection: all that a plain table needs.
void prepare_table(Request& request);

/// The `Work::on_game` that gives `use` those rows of `source` which meet the request's conditions.
std::function<bool(CurrentGame&, Output&)> on_kept_rows(const Request& request, RowSource source,
                                                        std::function<void(const GameRows&, RowNumbers, Output&)> use);

/// The way from a table's rows to the sink. Text is encoded on the threads, since that takes longer than the replay.
class TableWriter {
public:
    TableWriter(const Request& request, Sink& sink);

    /// The work that begins and ends the table, to which the command adds `on_game`.
    Work work();
    /// Each thread calls this on its own copy. Returns the values that it has written.
    const Batch& write(const Rows& rows, RowNumbers wanted, Output& out);

private:
    const Request& request_;
    Sink& sink_;
    TableStyle style_;
    std::optional<TableEncoder> encoder_;
    std::optional<Aligner> aligner_;
    Batch batch_;
};

void write_table(const Request& request, RowSource source, Games& games, Sink& sink);

/// The `Command::run` of a table whose rows come from `Source(request)`, which must be a `RowSource`.
template <class Source>
void run_table(const Request& request, Games& games, Sink& sink) {
    write_table(request, Source(request), games, sink);
}

/// `continuations` adds up the rows of `find`.
namespace commands::find {

struct HitRows : MoveRows {
    std::span<const Hit> hits;
};

extern const Table kTable;
RowSource source(const Request& request);
/// Like `prepare_selection`, but the first pattern is the one to look for.
void prepare_search(Request& request);

}  // namespace commands::find

}  // namespace sgftally
