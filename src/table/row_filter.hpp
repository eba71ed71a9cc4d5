#pragma once

#include "table/condition.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

#include <map>

namespace sgftally {
namespace filtering {

using enum Condition::Operation;

inline bool is_missing(double value) { return std::isnan(value); }
inline bool is_missing(std::string_view value) { return value.data() == nullptr; }
inline bool is_true(double value) { return value < 0 || value > 0; }

/// `result` may be `left`.
template <class In, class Combine>
void combine(const std::vector<In>& left, const std::vector<In>& right, std::vector<double>& result, Combine function) {
    const In left_first = left.front();
    const In right_first = right.front();
    const bool left_varies = left.size() > 1;
    result.resize(std::max(left.size(), right.size()));
    if (right.size() == 1) {
        std::ranges::transform(left, result.begin(), [&](In one) { return function(one, right_first); });
    } else if (left_varies) {
        std::ranges::transform(left, right, result.begin(), function);
    } else {
        std::ranges::transform(right, result.begin(), [&](In other) { return function(left_first, other); });
    }
}

/// A test of two values, which is null if either is.
template <class Test>
auto unless_null(Test test) {
    return [test](auto one, auto other) {
        const double verdict = test(one, other) ? 1.0 : 0.0;
        return (unsigned(is_missing(one)) | unsigned(is_missing(other))) != 0 ? kNullNumber : verdict;
    };
}

/// Calls `use` with the function that makes this comparison.
template <class Use>
void with_comparison(Condition::Operation operation, const Use& use) {
    switch (operation) {
        case equal: return use(unless_null(std::equal_to{}));
        case not_equal: return use(unless_null(std::not_equal_to{}));
        case less: return use(unless_null(std::less{}));
        case less_equal: return use(unless_null(std::less_equal{}));
        case greater: return use(unless_null(std::greater{}));
        default: return use(unless_null(std::greater_equal{}));
    }
}

inline constexpr auto kBoth = [](double one, double other) {
    if (one == 0 || other == 0) return 0.0;
    return is_missing(one) || is_missing(other) ? kNullNumber : 1.0;
};

inline constexpr auto kEither = [](double one, double other) {
    if (is_true(one) || is_true(other)) return 1.0;
    return is_missing(one) || is_missing(other) ? kNullNumber : 0.0;
};

/// Arithmetic and logic. A step with one operand has it on both sides.
inline void calculate(const Condition::Step& step, const std::vector<double>& left, const std::vector<double>& right,
                      std::vector<double>& result) {
    const auto with = [&](auto function) { combine(left, right, result, function); };
    switch (step.operation) {
        case negate: with([](double one, double) { return -one; }); break;
        case absolute: with([](double one, double) { return std::abs(one); }); break;
        case logical_not: with(unless_null([](double one, double) { return one == 0; })); break;
        case add: with(std::plus{}); break;
        case subtract: with(std::minus{}); break;
        case multiply: with(std::multiplies{}); break;
        case divide: with([](double one, double other) { return other == 0 ? kNullNumber : one / other; }); break;
        case logical_and: with(kBoth); break;
        default: with(kEither);
    }
    if (step.number == 0) return;
    for (double& value : result) value = std::round(value * step.number) / step.number;
}

}  // namespace filtering

/// Tests rows against conditions, a column at a time. Each thread has its own.
class RowFilter {
public:
    explicit RowFilter(std::vector<Condition> conditions) : conditions_(std::move(conditions)) {}

    /// Comes before each game, whose texts may have the addresses of the last one's.
    void begin_game() { known_.clear(); }

    /// The rows for which every condition is true; there may be none. They are good until the next call.
    /// A condition's columns are worked out only for the rows that those before it have left.
    RowNumbers keep(const Rows& rows) {
        RowNumbers wanted = first_rows(rows.count);
        wanted_.resize(std::max(wanted_.size(), rows.count));
        for (const Condition& condition : conditions_) {
            const std::vector<double>& truths = evaluate(condition, rows, wanted).numbers;
            if (std::ranges::none_of(truths, filtering::is_true)) return {};
            if (truths.size() == 1) continue;
            std::size_t kept = 0;
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                wanted_[kept] = wanted[i];
                kept += filtering::is_true(truths[i]) ? 1U : 0U;
            }
            wanted = std::span(wanted_).first(kept);
        }
        return wanted;
    }

private:
    /// One value for all rows, or one for each. True is 1, false is 0, and null is NaN or a view of nothing.
    struct Value {
        bool is_text = false;
        bool lasts = false;  ///< its texts stay where they are throughout the game
        std::vector<double> numbers;
        std::vector<std::string_view> texts;
    };

    const Value& evaluate(const Condition& condition, const Rows& rows, RowNumbers wanted) {
        using enum Condition::Operation;
        fill_batch(condition.columns, rows, wanted, batch_);
        std::size_t depth = 0;
        for (const Condition::Step& step : condition.steps) {
            if (!is_value(step.operation)) {
                depth -= step.count - 1;
                apply(step, std::span(stack_).subspan(depth - 1, step.count));
                continue;
            }
            if (depth == stack_.size()) stack_.emplace_back();
            Value& value = stack_[depth++];
            if (step.operation == name) {
                load(batch_.columns[step.count], value);
                value.lasts = condition.columns[step.count].column->is_from_record();
            } else {
                value.lasts = true;
                value.is_text = step.operation == text;
                value.numbers.assign(1, step.number);
                value.texts.assign(1, value.is_text ? std::string_view(step.text) : std::string_view());
            }
        }
        return stack_.front();
    }

    static void load(const Vector& column, Value& value) {
        value.is_text = column.storage == Vector::Storage::words;
        if (value.is_text) {
            value.texts.resize(column.codes.size());
            std::ranges::transform(column.codes, value.texts.begin(),
                                   [&words = column.dictionary()](std::int32_t code) { return words[code]; });
        } else if (column.storage == Vector::Storage::numbers) {
            value.numbers = column.numbers;
        } else {
            value.numbers.resize(column.codes.size());
            std::ranges::transform(column.codes, value.numbers.begin(),
                                   [](std::int32_t code) { return code + (code == kNullCode ? kNullNumber : 0.0); });
        }
    }

    void read_as_numbers(Value& value) {
        if (!std::exchange(value.is_text, false)) return;
        test_texts(Condition::Operation::number, value, value, value.numbers,
                   [](std::string_view text, std::string_view /*same*/) {
                       text = trim(text);
                       const double number =
                           to_number<double>(text.substr(text.starts_with('+') ? 1 : 0)).value_or(kNullNumber);
                       return std::isfinite(number) ? number : kNullNumber;
                   });
    }

    /// Leaves its result in the first operand.
    void apply(const Condition::Step& step, std::span<Value> operands) {
        using namespace filtering;
        Value& first = operands.front();
        const bool is_test = is_comparison(step.operation) || step.operation == is_null || step.operation == like ||
                             step.operation == ilike;
        for (Value& operand : operands) {
            if (!is_test || step.as_numbers) read_as_numbers(operand);
        }

        if (step.operation == is_null) {
            const auto missing = [](auto one, auto /*same*/) { return is_missing(one) ? 1.0 : 0.0; };
            first.is_text ? combine(first.texts, first.texts, result_, missing)
                          : combine(first.numbers, first.numbers, result_, missing);
        } else if (step.operation == between) {
            compare(greater_equal, first, operands[1], result_);
            compare(less_equal, first, operands[2], part_);
            combine(result_, part_, result_, kBoth);
        } else if (step.operation == in) {
            result_.assign(1, 0);
            for (const Value& choice : operands.subspan(1)) {
                compare(equal, first, choice, part_);
                combine(result_, part_, result_, kEither);
            }
        } else if (step.operation == like) {
            test_texts(like, first, operands[1], result_, unless_null(is_like));
        } else if (step.operation == ilike) {
            test_texts(ilike, first, operands[1], result_,
                       unless_null([](std::string_view subject, std::string_view pattern) {
                           return is_like(lower_case(subject), lower_case(pattern));
                       }));
        } else if (is_test) {
            compare(step.operation, first, operands[1], result_);
        } else {
            calculate(step, first.numbers, operands.back().numbers, result_);
        }
        first.is_text = false;
        std::swap(first.numbers, result_);
    }

    /// The literal `null` is both a number and a text.
    void compare(Condition::Operation operation, const Value& left, const Value& right, std::vector<double>& result) {
        filtering::with_comparison(operation, [&](auto test) {
            left.is_text || right.is_text ? this->test_texts(operation, left, right, result, test)
                                          : filtering::combine(left.numbers, right.numbers, result, test);
        });
    }

    template <class Test>
    void test_texts(Condition::Operation operation, const Value& left, const Value& right, std::vector<double>& result,
                    Test test) {
        constexpr std::size_t kLong = 64;
        filtering::combine(left.texts, right.texts, result, [&](std::string_view one, std::string_view other) {
            if (!left.lasts || !right.lasts || one.size() + other.size() < kLong) return test(one, other);
            const auto [known, is_new] = known_.try_emplace({operation, one.data(), other.data()});
            return is_new ? known->second = test(one, other) : known->second;
        });
    }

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
