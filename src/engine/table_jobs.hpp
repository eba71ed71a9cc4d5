// The commands that write tables. Each function completes a job.
#pragma once

#include "engine/job.hpp"
#include "table/query.hpp"
#include "write/cell.hpp"

namespace sgftally {

/// How a table leaves the engine.
struct TableOutput {
    /// Without one, the batches themselves are the values for the job's assembler, which the front then gives.
    std::optional<TableStyle> style;
};

/// Only the job's assembler.
void assemble_table(Job& job, const std::vector<Field>& fields, const TableOutput& output);

void write_table(Job& job, const Query& query, const TableOutput& output);

/// `check`: the findings are the rows. Every line is replayed for their sake.
void write_findings(Job& job, const std::vector<ChosenColumn>& columns, const TableOutput& output);
void write_findings_as_sentences(Job& job, bool in_color);

}  // namespace sgftally
