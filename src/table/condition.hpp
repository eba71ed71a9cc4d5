// The conditions of --where: how they are checked against a table. A `RowFilter` tests rows against them.
#pragma once

#include "grammar/condition.hpp"
#include "table/table.hpp"
#include "text/sentence.hpp"

namespace sgftally {

/// A condition whose names and types have been checked, as a program for a stack of values.
struct Condition {
    using Operation = grammar::Term::Kind;

    /// A literal or a name pushes a value. Any other operation replaces its operands by its result.
    struct Instruction {
        Operation operation;
        std::size_t operands = 0;
        std::size_t column = 0;   ///< of a name: its place in `columns`
        double number = 0;        ///< of a literal
        std::string text{};       ///< of a literal
        double scale = 0;         ///< of exact arithmetic: the power of ten that makes its result whole; else 0
        bool as_numbers = false;  ///< a comparison reads any text among its values as a number
    };

    std::vector<ChosenColumn> columns;
    std::vector<Instruction> program;
};

/// A condition that is well formed has a wrong name or type.
class ConditionError : public Failure {
public:
    /// `piece` is a view of the condition's text.
    ConditionError(std::string_view piece, Sentence cause) : Failure(std::move(cause)), piece_(piece) {}

    [[nodiscard]] std::string_view piece() const { return piece_; }

private:
    std::string_view piece_;
};

/// Says why a table has no column of a name.
using DescribeMissing = Sentence (*)(const Table& table, std::string_view name);

/// The parts of `text` between its outermost `and`s, each of which must hold.
/// Throws `grammar::SyntaxError` or `ConditionError`. `describe_missing` gives the cause for a wrong name.
std::vector<Condition> compile_condition(std::string_view text, const Table& table, DescribeMissing describe_missing);

}  // namespace sgftally
