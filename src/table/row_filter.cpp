#include "table/row_filter.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace sgftally {

namespace filtering {

using enum Condition::Operation;

bool is_missing(double value) { return std::isnan(value); }
bool is_missing(std::string_view value) { return value.data() == nullptr; }
bool is_true(double value) { return value < 0 || value > 0; }

/// Applies `function` to each pair of values. A side with one value has it in every row. `result` may be `left`.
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

constexpr auto kBoth = [](double one, double other) {
    if (one == 0 || other == 0) return 0.0;
    return is_missing(one) || is_missing(other) ? kNullNumber : 1.0;
};

constexpr auto kEither = [](double one, double other) {
    if (is_true(one) || is_true(other)) return 1.0;
    return is_missing(one) || is_missing(other) ? kNullNumber : 0.0;
};

/// Arithmetic and logic. An instruction with one operand has it on both sides.
void calculate(const Condition::Instruction& instruction, const std::vector<double>& left,
               const std::vector<double>& right, std::vector<double>& result) {
    const auto with = [&](auto function) { combine(left, right, result, function); };
    switch (instruction.operation) {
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
    if (instruction.scale == 0) return;
    for (double& value : result) value = std::round(value * instruction.scale) / instruction.scale;
}

/// Null unless the text spells a finite number.
double number_in(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const double value = to_number<double>(text).value_or(kNullNumber);
    return std::isfinite(value) ? value : kNullNumber;
}

}  // namespace filtering

template <class Test>
void RowFilter::test_texts(const Value& left, const Value& right, std::vector<double>& result, Test test) {
    constexpr std::size_t kLongText = 64;  // a shorter one is tested sooner than its result is looked up
    const std::size_t test_number = text_tests_++;
    filtering::combine(left.texts, right.texts, result, [&](std::string_view one, std::string_view other) {
        if (!left.lasts || !right.lasts || one.size() + other.size() < kLongText) return test(one, other);
        const auto [known, is_new] = known_results_.try_emplace({test_number, TextKey{one}, TextKey{other}});
        if (is_new) known->second = test(one, other);
        return known->second;
    });
}

RowNumbers RowFilter::keep(const Rows& rows) {
    RowNumbers wanted = first_rows(rows.count);
    text_tests_ = 0;
    wanted_.resize(std::max(wanted_.size(), rows.count));
    for (const Condition& condition : conditions_) {
        const std::vector<double>& truths = evaluate(condition, rows, wanted).numbers;
        if (std::ranges::none_of(truths, filtering::is_true)) return {};
        if (truths.size() == 1) continue;  // it is true in every row
        std::size_t kept = 0;
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            wanted_[kept] = wanted[i];
            kept += filtering::is_true(truths[i]) ? 1U : 0U;
        }
        wanted = std::span(wanted_).first(kept);
    }
    return wanted;
}

const RowFilter::Value& RowFilter::evaluate(const Condition& condition, const Rows& rows, RowNumbers wanted) {
    using enum Condition::Operation;
    fill_batch(condition.columns, rows, wanted, batch_);
    std::size_t depth = 0;
    for (const Condition::Instruction& instruction : condition.program) {
        if (!is_value(instruction.operation)) {
            depth -= instruction.operands - 1;
            apply(instruction, std::span(stack_).subspan(depth - 1, instruction.operands));
            continue;
        }
        if (depth == stack_.size()) stack_.emplace_back();
        Value& value = stack_[depth++];
        if (instruction.operation == name) {
            load(batch_.columns[instruction.column], value);
            value.lasts = condition.columns[instruction.column].column->is_from_record();
        } else {
            value.lasts = true;
            value.is_text = instruction.operation == text;
            value.numbers.assign(1, instruction.number);
            value.texts.assign(1, value.is_text ? std::string_view(instruction.text) : std::string_view());
        }
    }
    return stack_.front();
}

void RowFilter::load(const Vector& column, Value& value) {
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

void RowFilter::read_as_numbers(Value& value) {
    if (!value.is_text) return;
    test_texts(value, value, value.numbers,
               [](std::string_view text, std::string_view /*same*/) { return filtering::number_in(text); });
    value.is_text = false;
}

void RowFilter::apply(const Condition::Instruction& instruction, std::span<Value> operands) {
    using namespace filtering;
    Value& first = operands.front();
    const bool is_test = is_comparison(instruction.operation) || instruction.operation == is_null ||
                         instruction.operation == like || instruction.operation == ilike;
    for (Value& operand : operands) {
        if (!is_test || instruction.as_numbers) read_as_numbers(operand);
    }

    if (instruction.operation == is_null) {
        const auto missing = [](auto one, auto /*same*/) { return is_missing(one) ? 1.0 : 0.0; };
        if (first.is_text) {
            combine(first.texts, first.texts, result_, missing);
        } else {
            combine(first.numbers, first.numbers, result_, missing);
        }
    } else if (instruction.operation == between) {
        compare(greater_equal, first, operands[1], result_);
        compare(less_equal, first, operands[2], part_);
        combine(result_, part_, result_, kBoth);
    } else if (instruction.operation == in) {
        result_.assign(1, 0);
        for (const Value& choice : operands.subspan(1)) {
            compare(equal, first, choice, part_);
            combine(result_, part_, result_, kEither);
        }
    } else if (instruction.operation == like) {
        test_texts(first, operands[1], result_, unless_null(is_like));
    } else if (instruction.operation == ilike) {
        test_texts(first, operands[1], result_, unless_null([](std::string_view subject, std::string_view pattern) {
                       return is_like(lower_case(subject), lower_case(pattern));
                   }));
    } else if (is_test) {
        compare(instruction.operation, first, operands[1], result_);
    } else {
        calculate(instruction, first.numbers, operands.back().numbers, result_);
    }
    first.is_text = false;
    std::swap(first.numbers, result_);
}

void RowFilter::compare(Condition::Operation operation, const Value& left, const Value& right,
                        std::vector<double>& result) {
    filtering::with_comparison(operation, [&](auto test) {
        if (left.is_text || right.is_text) {
            this->test_texts(left, right, result, test);
        } else {
            filtering::combine(left.numbers, right.numbers, result, test);
        }
    });
}

}  // namespace sgftally
