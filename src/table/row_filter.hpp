#pragma once

#include "table/condition.hpp"

#include <map>
#include <tuple>

namespace sgftally {

/// Tests rows against conditions, a column at a time. Each thread has its own.
class RowFilter {
public:
    explicit RowFilter(std::vector<Condition> conditions) : conditions_(std::move(conditions)) {}

    [[nodiscard]] bool is_empty() const { return conditions_.empty(); }

    /// Comes before each game, whose texts may have the addresses of the last one's.
    void begin_game() { known_.clear(); }

    /// The rows for which every condition is true; there may be none. They are good until the next call.
    /// A condition's columns are worked out only for the rows that those before it have left.
    Picks keep(const Rows& rows);

private:
    /// One value for all rows, or one for each. True is 1, false is 0, and null is NaN or a view of nothing.
    struct Value {
        bool is_text = false;
        bool lasts = false;  ///< its texts stay where they are throughout the game
        std::vector<double> numbers;
        std::vector<std::string_view> texts;
    };

    const Value& evaluate(const Condition& condition, const Rows& rows, Picks picks);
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
    std::vector<std::uint32_t> picks_;
    /// What operations on long texts have given, by the texts' addresses. One such text may serve a million rows.
    std::map<std::tuple<Condition::Operation, const char*, const char*>, double> known_;
};

}  // namespace sgftally
