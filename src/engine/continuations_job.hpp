#pragma once

#include "draw/continuations_picture.hpp"
#include "engine/table_jobs.hpp"

namespace sgftally {

// `continuations`. Each completes a job. `hits` is a query on `find`, whose columns are chosen here.

void write_continuations(Job& job, Query hits, const std::vector<ChosenColumn>& columns, const TableOutput& output);

/// For a screen, or else as SVG.
void draw_continuations(Job& job, Query hits, const std::optional<Screen>& screen);

}  // namespace sgftally
