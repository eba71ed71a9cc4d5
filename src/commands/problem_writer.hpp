// Problems as SGF or as a worksheet, for `problems` and `mistakes`.
#pragma once

#include "commands/tables.hpp"
#include "problems/problem.hpp"

namespace sgftally {

/// Whether the request's format is one of those.
bool writes_problems(const Request& request);

/// Follows `prepare_table`.
void prepare_problem_writer(Request& request);

/// Writes the problem that `problem_of` gives for each row of `source`.
Work problem_work(const Request& request, RowSource source, const Problem& (*problem_of)(const GameRows&), Sink& sink);

}  // namespace sgftally
