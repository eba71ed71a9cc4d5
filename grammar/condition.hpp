// Conditions, as after SQL's WHERE.
#pragma once

#include "grammar/syntax_error.hpp"

#include <cstdint>
#include <vector>

namespace sgftally::grammar {

/// A value or an operator of a condition.
struct Term {
    enum class Kind : std::uint8_t {
        // Values:
        name,
        number,
        text,
        null,
        true_value,
        false_value,
        // Arithmetic:
        negate,
        absolute,
        add,
        subtract,
        multiply,
        divide,
        // Comparisons:
        equal,
        not_equal,
        less,
        less_equal,
        greater,
        greater_equal,
        between,
        in,
        // Other tests:
        like,
        ilike,
        is_null,
        logical_not,
        logical_and,
        logical_or,
    };

    Kind kind = Kind::null;
    std::string_view written{};  ///< a text's is with its quotes
    std::size_t operands = 0;
};

constexpr bool is_value(Term::Kind kind) { return kind <= Term::Kind::false_value; }
constexpr bool is_arithmetic(Term::Kind kind) { return kind >= Term::Kind::negate && kind <= Term::Kind::divide; }
constexpr bool is_comparison(Term::Kind kind) { return kind >= Term::Kind::equal && kind <= Term::Kind::in; }

/// Terms in postfix order: each operator comes after its operands.
using Postfix = std::vector<Term>;

inline constexpr std::size_t kMaxConditionBytes = std::size_t{64} << 10U;
inline constexpr std::size_t kMaxConditionLevels = 200;

/// The parts of `text` between its outermost `and`s. They point into it. Throws `SyntaxError`, also past the limits.
std::vector<Postfix> parse_condition(std::string_view text);

}  // namespace sgftally::grammar
