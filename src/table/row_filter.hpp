#pragma once

#include "table/condition.hpp"
#include "table/text_key.hpp"

#include <map>
#include <tuple>

namespace sgftally {

/// Tests rows against conditions, a column at a time. Each thread has its own.
class RowFilter {
public:
    explicit RowFilter(std::vector<Condition> conditions) : conditions_(std::move(conditions)) {}

    /// Must be called before each game, to forget the texts of the last one.
    void begin_game() { known_results_.clear(); }

    /// The rows for which every condition is true; there may be none. They are valid until the next call.
    /// A condition's columns are worked out only for the rows that those before it have left.
    RowNumbers keep(const Rows& rows);

private:
    /// One value for all rows, or one for each. True is 1, false is 0, and null is NaN or a view of nothing.
    struct Value {
        bool is_text = false;
        bool lasts = false;  ///< its texts are valid throughout the game
        std::vector<double> numbers;
        std::vector<std::string_view> texts;
    };

    const Value& evaluate(const Condition& condition, const Rows& rows, RowNumbers wanted);
    static void load(const Vector& column, Value& value);
    void read_as_numbers(Value& value);

    /// Leaves its result in the first operand.
    void apply(const Condition::Instruction& instruction, std::span<Value> operands);

    /// The literal `null` is both a number and a text.
    void compare(Condition::Operation operation, const Value& left, const Value& right, std::vector<double>& result);

    template <class Test>
    void test_texts(const Value& left, const Value& right, std::vector<double>& result, Test test);

    std::vector<Condition> conditions_;
    Batch batch_;
    std::vector<Value> stack_;  ///< never shrinks, so that its memory is used again
    std::vector<double> result_;
    std::vector<double> part_;
    std::vector<std::uint32_t> wanted_;
    /// `keep` makes the same tests of texts in the same order each time, so this count tells which test is running.
    std::size_t text_tests_ = 0;
    /// The result of each test on each pair of long texts in this game. One such text may serve a million rows.
    std::map<std::tuple<std::size_t, TextKey, TextKey>, double> known_results_;
};

}  // namespace sgftally
