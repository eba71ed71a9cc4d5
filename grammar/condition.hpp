// Conditions, as after SQL's WHERE.
#pragma once

#include "grammar/syntax_error.hpp"

#include <cstdint>
#include <vector>

namespace sgftally::grammar {

/// A node of a condition's tree. Its operands are worked out in order, and then its own operation.
///
/// `a + b - c` is a `chain` of `a`, `add(b)` and `subtract(c)`: each operation in a chain has what stands before it
/// as its first operand. So only parentheses make a tree deep. Signs and `not` follow their operand in a chain.
struct Expression {
    enum class Kind : std::uint8_t {
        chain,
        // Without operands:
        name,
        number,
        text,
        null,
        true_value,
        false_value,
        // Of what stands before:
        negate,
        absolute,
        logical_not,
        is_null,
        // Of what stands before, and the operands:
        add,
        subtract,
        multiply,
        divide,
        equal,
        not_equal,
        less,
        less_equal,
        greater,
        greater_equal,
        between,
        in,
        like,
        ilike,
        logical_and,
        logical_or,
    };

    Kind kind = Kind::chain;
    std::string_view written{};  ///< a text's is with its quotes
    std::vector<Expression> operands{};
};

inline constexpr std::size_t kMaxConditionBytes = std::size_t{64} << 10U;
inline constexpr std::size_t kMaxConditionLevels = 200;

/// The result points into `text`. Throws `SyntaxError`, also past the limits.
Expression parse_condition(std::string_view text);

}  // namespace sgftally::grammar
