// The options that select games and rows, and name outputs. Mistakes throw `UsageError`.
#pragma once

#include "request/commands.hpp"

namespace sgftally {

/// Gives the job its selection and its names, and returns all the conditions of --where, on the rows of `table`.
std::vector<Condition> plan_selection(const Request& request, const Table& table, Job& job);

/// The columns that a comma-separated list names, each once. `all` stands for most of them.
std::vector<ChosenColumn> columns_named(std::string_view list, const Table& table, std::string_view option);

}  // namespace sgftally
