// The conditions of --where: how they are checked against a table, and how they are tested on rows.
#pragma once

#include "grammar/condition.hpp"
#include "table/table.hpp"

#include <tuple>

namespace sgftally {

/// A condition whose names and types have been checked, as steps on a stack of values.
struct Condition {
    using Operation = grammar::Term::Kind;

    struct Step {
        Operation operation;
        std::size_t count = 0;  ///< of the values that it takes; for a name, its place in `columns`
        double number = 0;      ///< of a literal; for arithmetic, the power of ten that makes its result whole, or 0
        std::string text{};
        bool as_numbers = false;  ///< a comparison reads any text among its values as a number
    };

    std::vector<ChosenColumn> columns;
    std::vector<Step> steps;
};

/// Says why a table has no column of a name.
using DescribeMissing = std::string (*)(const Table& table, std::string_view name);

/// The parts of `text` between its outermost `and`s, each of which must hold.
/// Throws `grammar::SyntaxError` for a wrong name or type too; `describe_missing` words the first of those.
std::vector<Condition> compile_condition(std::string_view text, const Table& table, DescribeMissing describe_missing);

}  // namespace sgftally
