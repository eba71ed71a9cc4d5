// The way from a table's cells to the sink, as text or as batches.
#pragma once

#include "commands/command.hpp"
#include "write/aligner.hpp"
#include "write/table_encoder.hpp"

namespace sgftally {

/// Writes one table after another. All its calls must come in the order of the inputs.
class TableOutput {
public:
    TableOutput(const Request& request, Sink& sink);
    TableOutput(const TableOutput&) = delete;
    TableOutput& operator=(const TableOutput&) = delete;

    /// Starts a table, and writes its header.
    void begin();
    /// Takes rows with the columns of the request's arrangement, and arranges them.
    void add(const Batch& batch);
    /// Takes whole rows that are encoded already, and need no arranging.
    void add_text(std::string_view text);
    /// Whether the table takes no further row.
    [[nodiscard]] bool is_full() const { return arranger_ && arranger_->is_full(); }
    void end();

private:
    void write(const Batch& batch);

    const Request& request_;
    Sink& sink_;
    TableStyle style_;
    std::optional<Arranger> arranger_;     ///< unless the arrangement changes nothing
    std::optional<TableEncoder> encoder_;  ///< unless the sink wants batches
    std::optional<Aligner> aligner_;       ///< for the format `table`
    ByteSink text_;
};

/// A thread's way to a `TableOutput`, which all copies of a writer share. Encoding takes longer than the replay, so
/// rows that need no arranging are encoded on the thread.
class TableWriter {
public:
    TableWriter(const Request& request, Sink& sink);

    /// The work that begins and ends the table, to which the command adds `on_game`.
    [[nodiscard]] Work work() const;
    /// Each thread calls this on its own copy. Returns the cells, which are valid until the next call.
    const Batch& write(const Rows& rows, RowNumbers wanted, Output& out);

private:
    const Request& request_;
    std::shared_ptr<TableOutput> output_;
    std::optional<TableEncoder> encoder_;  ///< if rows are encoded on the thread
    Batch batch_;
};

}  // namespace sgftally
