// Batches as text: CSV, TSV, JSON Lines, aligned columns, or the judge format.
#pragma once

#include "table/table.hpp"
#include "text/buffer.hpp"

namespace sgftally {

enum class TableFormat : std::uint8_t { csv, tsv, jsonl, table, judge };
inline constexpr std::array<std::string_view, 5> kTableFormatNames{"csv", "tsv", "jsonl", "table", "judge"};

struct TableStyle {
    TableFormat format = TableFormat::csv;
    bool excel = false;
    bool verbatim = false;
    bool to_terminal = false;
};

/// Spells one cell. Empty text is null.
void append_text_cell(std::string& out, std::string_view text, const ChosenColumn& field, const TableStyle& style);

/// What a table starts with.
std::string table_header(const std::vector<ChosenColumn>& fields, const TableStyle& style);

/// Turns batches into rows of text. For `TableFormat::table` it separates cells by tabs, which `Aligner` lines up.
///
/// Formatting a number takes longer than playing a move. So a row is put together from cells that are spelt already,
/// with their separators: small counts and shared words once a run, a constant once a batch.
class TableEncoder {
public:
    TableEncoder(const std::vector<ChosenColumn>& fields, const TableStyle& style);

    void encode(const Batch& batch, ByteSink& out);

private:
    /// Most cells are no longer, and take one store, which reaches past their end.
    static constexpr std::size_t kHeadSize = 16;

    struct Cell {
        std::array<char, kHeadSize> head{};
        std::uint32_t begin = 0;  ///< of all its bytes
        std::uint32_t size = 0;
    };

    struct Cells {
        std::string bytes;
        std::vector<Cell> cells;
        std::size_t widest = 0;

        /// The bytes since the last cell are a cell.
        void end_cell();
        void clear();
    };

    struct ColumnCells {
        ChosenColumn field;
        std::string before;
        std::string after;
        Cells ready;  ///< null, and then by code
        Cells fresh;  ///< of the current batch
    };

    /// In each row, the cell at `cells[codes[row]]`.
    struct Slot {
        const std::int32_t* codes;
        const Cell* cells;
        const char* bytes;
    };

    void spell(const ColumnCells& column, const Vector& values, std::int32_t code, double number,
               std::string& out) const;
    void add_changing(ColumnCells& column, const Vector& values, std::size_t rows);
    void add_slot(Cells& cells, const std::int32_t* codes, std::size_t first_cell);
    template <std::size_t Slots, bool HasLong>
    char* put_rows(std::size_t row, std::size_t stop, char* at) const;
    void write_rows(std::size_t rows, ByteSink& out) const;

    TableStyle style_;
    std::vector<ColumnCells> columns_;
    std::vector<Slot> slots_;
    std::size_t widest_row_ = 0;
    std::size_t widest_cell_ = 0;
};

}  // namespace sgftally
