// The conditions of --where: how they are checked against a table, and how they are tested on rows.
#pragma once

#include "grammar/typed_text.hpp"
#include "table/table.hpp"

#include <map>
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

/// Tests rows against conditions, a column at a time. Each thread has its own.
class RowFilter {
public:
    explicit RowFilter(std::vector<Condition> conditions) : conditions_(std::move(conditions)) {}

    /// Comes before each game, whose texts may have the addresses of the last one's.
    void begin_game() { known_.clear(); }

    /// The rows for which every condition is true; there may be none. They are good until the next call.
    /// A condition's columns are worked out only for the rows that those before it have left.
    RowNumbers keep(const Rows& rows);

private:
    /// One value for all rows, or one for each. True is 1, false is 0, and null is NaN or a view of nothing.
    struct Value {
        bool is_text = false;
        bool lasts = false;  ///< its texts stay where they are throughout the game
        std::vector<double> numbers;
        std::vector<std::string_view> texts;
    };

    const Value& evaluate(const Condition& condition, const Rows& rows, RowNumbers wanted);
    static void load(const Vector& column, Value& value);
    void read_as_numbers(Value& value);
    void apply(const Condition::Step& step, std::span<Value> operands);
    void compare(Condition::Operation operation, const Value& left, const Value& right, std::vector<double>& result);
    template <class Test>
    void test_texts(Condition::Operation operation, const Value& left, const Value& right, std::vector<double>& result,
                    Test test);

    std::vector<Condition> conditions_;
    Batch batch_;
    std::vector<Value> stack_;  ///< never shrinks, so that its memory is used again
    std::vector<double> result_;
    std::vector<double> part_;
    std::vector<std::uint32_t> wanted_;
    /// What operations on long texts have given, by the texts' addresses. One such text may serve a million rows.
    std::map<std::tuple<Condition::Operation, const char*, const char*>, double> known_;
};

}  // namespace sgftally
