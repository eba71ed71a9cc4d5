// What the commands that give tables share: rows -> conditions -> typed batches -> text, or a sink that takes batches.
#pragma once

#include "commands/command.hpp"
#include "draw/continuations.hpp"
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

/// Chooses the format. --columns, --excel and the steps ask for CSV, where the command's default is no table.
void prepare_format(Request& request);
void prepare_columns(Request& request);
/// Comes once `columns` has those that are asked for. `prepare_columns` ends with it.
void prepare_steps(Request& request);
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
    [[nodiscard]] Work work() const;
    /// Each thread calls this on its own copy. Returns the values that it has written.
    const Batch& write(const Rows& rows, RowNumbers wanted, Output& out);
    /// Those of the wanted rows that may still be within the limit.
    RowNumbers contenders(const Rows& rows, RowNumbers wanted);

private:
    struct Shared;

    const Request& request_;
    Sink& sink_;
    std::shared_ptr<Shared> shared_;
    TableStyle style_;
    std::optional<TableEncoder> encoder_;
    Batch batch_;
    std::vector<std::uint32_t> contenders_;
};

/// `on_rows`, if it is given, also sees the rows of which any are written.
Work table_work(const Request& request, RowSource source, Sink& sink,
                std::function<void(const GameRows&, Output&)> on_rows = {});

/// The `Command::work` of a table whose rows come from `Source(request)`, which must be a `RowSource`.
template <class Source>
Work table_from(const Request& request, Sink& sink) {
    return table_work(request, Source(request), sink);
}

/// For a table that goes to a sink of the command's own: keeps that sink, and ends it after the table.
inline Work ending_with(Work work, const std::shared_ptr<Sink>& own) {
    work.on_end = [own, end_table = work.on_end](const Counts& counts) {
        end_table(counts);
        own->end();
    };
    return work;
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

/// The hits of all the games, added up by their next move.
class ContinuationSums {
public:
    /// `winner` is the game's, as its column has it, and `player` the side of --player.
    void add(const Hit& hit, std::string_view winner, Color player = Color::none);

    /// Says in a sentence whether the next moves are the player's, the opponents' or both.
    [[nodiscard]] std::string whose(std::string_view player) const;

    [[nodiscard]] std::uint64_t hits() const { return hits_; }
    /// The commonest comes first; then Black's, and then reading order decides.
    [[nodiscard]] std::vector<Continuation> ranked() const;

private:
    std::uint64_t hits_ = 0;
    std::uint64_t own_ = 0;
    std::uint64_t others_ = 0;
    std::map<std::pair<Color, Point>, Continuation> by_move_;
};

}  // namespace sgftally
