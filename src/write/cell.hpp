// One value of a table, and how each format spells it.
#pragma once

#include "text/buffer.hpp"

#include <cstdint>
#include <variant>

namespace sgftally {

/// Text is UTF-8. Empty text is an empty cell.
using Cell = std::variant<std::monostate, std::uint64_t, double, std::string_view>;

enum class TableFormat : std::uint8_t { csv, tsv, jsonl, table, judge };

struct TableStyle {
    TableFormat format = TableFormat::csv;
    bool excel = false;
    bool verbatim = false;
    bool to_terminal = false;
};

void append_cell(Buffer& out, const Cell& cell, const TableStyle& style);

/// A JSON string. `<` is escaped too if `in_html`, so that the text cannot end a script element.
void append_json_string(Buffer& out, std::string_view text, bool in_html = false);

}  // namespace sgftally
