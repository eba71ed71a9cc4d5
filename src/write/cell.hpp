// How each format spells one value of a table.
#pragma once

#include "table/batch.hpp"
#include "text/buffer.hpp"

namespace sgftally {

enum class TableFormat : std::uint8_t { csv, tsv, jsonl, table, judge };

struct TableStyle {
    TableFormat format = TableFormat::csv;
    bool excel = false;
    bool verbatim = false;
    bool to_terminal = false;
};

/// Empty text is null.
void append_text_cell(Buffer& out, std::string_view text, const Field& field, const TableStyle& style);

void append_number_cell(Buffer& out, double number, const Field& field, const TableStyle& style);

}  // namespace sgftally
