// What users type: conditions, as after SQL's WHERE; and text diagrams, as on Sensei's Library and the Go forums.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally::grammar {

/// A fault in what a user has typed: a condition or a diagram.
class SyntaxError : public std::runtime_error {
public:
    /// `piece` is a view of the text, and may be empty.
    SyntaxError(std::string_view piece, const std::string& cause) : runtime_error(cause), piece_(piece) {}

    [[nodiscard]] std::string_view piece() const { return piece_; }

private:
    std::string_view piece_;
};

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

struct TextDiagram {
    std::vector<std::string> rows;  ///< one sign a point, and all of one length
    std::string_view first_row;     ///< as it is written
    bool white_first = false;       ///< of the numbered stones
    bool top_edge = false;
    bool bottom_edge = false;
    bool left_edge = false;
    bool right_edge = false;
};

/// `text` is UTF-8. Throws `SyntaxError`.
TextDiagram parse_diagram(std::string_view text);

}  // namespace sgftally::grammar
