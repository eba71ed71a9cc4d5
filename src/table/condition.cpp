#include "table/condition.hpp"

#include "read/game_info.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

namespace sgftally {
namespace conditions {

using grammar::Term;
using enum Term::Kind;

/// What is known of a value before any row is.
struct Operand {
    enum class Sort : std::uint8_t { truth, numeric, day, words, property, nothing };

    Sort sort = Sort::nothing;
    std::string_view written;
    /// SQL works with whole and decimal literals exactly. This is the number of decimals while that is so.
    std::optional<int> decimals{};
    std::optional<std::size_t> literal{};  ///< its instruction, if it is a text as it was typed
};

using Sort = Operand::Sort;

Sentence describe(const Operand& operand) {
    switch (operand.sort) {
        case Sort::truth: return say("is-truth", "{} is true or false", operand.written);
        case Sort::numeric: return say("is-number", "{} is a number", operand.written);
        case Sort::day: return say("is-date", "{} is a date", operand.written);
        case Sort::nothing: return say("is-null", "{} is null", operand.written);
        default: return say("is-text", "{} is text", operand.written);
    }
}

/// Gives the text from the start of the earlier piece to the end of the later one.
std::string_view covering(std::string_view one, std::string_view other) {
    return {std::min(one.begin(), other.begin()), std::max(one.end(), other.end())};
}

class Compiler {
public:
    Compiler(const Table& table, DescribeMissing describe_missing)
        : table_(table), describe_missing_(describe_missing) {}

    Condition compile(const grammar::Postfix& terms) {
        for (const Term& term : terms) {
            Condition::Instruction instruction{term.kind};
            const Operand result = is_value(term.kind) ? leaf(term, instruction) : operation(term, instruction);
            condition_.program.push_back(std::move(instruction));
            stack_.push_back(result);
        }
        require_truth(stack_.back());
        return std::move(condition_);
    }

private:
    Operand leaf(const Term& term, Condition::Instruction& instruction) {
        const std::string_view written = term.written;
        if (term.kind == name) return column(written, instruction);
        if (term.kind == text) {
            instruction.text = written.substr(1, written.size() - 2);
            boost::replace_all(instruction.text, std::string(2, written[0]), std::string(1, written[0]));
            return {.sort = Sort::words, .written = written, .literal = condition_.program.size()};
        }
        instruction.operation = number;
        if (term.kind != number) {
            instruction.number = term.kind == null ? kNullNumber : static_cast<double>(term.kind == true_value);
            return {term.kind == null ? Sort::nothing : Sort::truth, written, 0};
        }
        const std::optional<double> value = to_number<double>(written);
        if (!value) throw ConditionError(written, say("number-out-of-range", "the number is out of range"));
        instruction.number = *value;
        if (written.find_first_of("eE") != std::string_view::npos) return {Sort::numeric, written};
        return {Sort::numeric, written, contains(written, ".") ? int(written.size() - written.find('.')) - 1 : 0};
    }

    Operand column(std::string_view written, Condition::Instruction& instruction) {
        const std::size_t colon = std::min(written.find(':'), written.size());
        const std::optional<ChosenColumn> found =
            table_.find(to_lower(written.substr(0, colon)).append(written.substr(colon)));
        if (!found) {
            const bool may_be_value = !stack_.empty() && stack_.back().sort == Sort::words && colon == written.size();
            throw ConditionError(written,
                                 may_be_value ? describe_unquoted(written) : describe_missing_(table_, written));
        }
        std::vector<ChosenColumn>& columns = condition_.columns;
        instruction.column =
            static_cast<std::size_t>(std::ranges::find(columns, found->name, &ChosenColumn::name) - columns.begin());
        if (instruction.column == columns.size()) columns.push_back(*found);
        const ChosenColumn& field = *found;
        if (field.type() == Type::integer) return {Sort::numeric, written, 0};
        if (field.type() == Type::text) return {field.is_property() ? Sort::property : Sort::words, written};
        return {field.type() == Type::date ? Sort::day : Sort::numeric, written};
    }

    /// For a word that may be text without its quotes. Suggests a column too, but not for a word of a letter or two,
    /// which is near to any.
    [[nodiscard]] Sentence describe_unquoted(std::string_view written) const {
        Sentence unquoted = say("unquoted-text", "there is no column {0}; text goes in quotes, as in '{0}'", written);
        if (written.size() <= 2) return unquoted;
        return say("or-column", "{}. Or did you mean {}?", unquoted, table_.nearest_column(written));
    }

    Operand operation(const Term& term, Condition::Instruction& instruction) {
        instruction.operands = term.operands;
        const std::span<const Operand> operands = std::span(stack_).last(instruction.operands);
        Operand result{Sort::truth,
                       covering(term.written, covering(operands.front().written, operands.back().written))};
        if (is_arithmetic(term.kind)) {
            result.sort = Sort::numeric;
            result.decimals = arithmetic(term.kind, operands);
            constexpr int kMostDecimals = 12;  // a double has 15 digits, and some stand before the point
            if (result.decimals > 0 && result.decimals <= kMostDecimals)
                instruction.scale = std::pow(10, result.decimals.value_or(0));
        } else if (is_comparison(term.kind)) {
            instruction.as_numbers = comparison(operands);
        } else if (term.kind == like || term.kind == ilike) {
            for (const Operand& operand : operands) {
                if (operand.sort <= Sort::numeric)
                    throw ConditionError(operand.written,
                                         say("like-needs-text", "{}, and like matches text", describe(operand)));
            }
        } else if (term.kind != is_null) {
            std::ranges::for_each(operands, require_truth);
        }
        stack_.resize(stack_.size() - instruction.operands);
        return result;
    }

    /// As in SQL, a number is true unless it is 0.
    static void require_truth(const Operand& operand) {
        if (operand.sort > Sort::numeric && operand.sort != Sort::nothing)
            throw ConditionError(operand.written, say("needs-truth", "{}, not true or false; compare it with something",
                                                      describe(operand)));
    }

    /// Returns the decimals of the result.
    static std::optional<int> arithmetic(Term::Kind kind, std::span<const Operand> operands) {
        for (const Operand& operand : operands) {
            if (operand.sort != Sort::numeric && operand.sort < Sort::property)
                throw ConditionError(operand.written, say("arithmetic-needs-numbers",
                                                          "{}, and arithmetic takes numbers", describe(operand)));
        }
        const std::optional<int> left = operands.front().decimals;
        const std::optional<int> right = operands.back().decimals;
        if (kind == divide || !left || !right) return std::nullopt;
        return kind == multiply ? *left + *right : std::max(*left, *right);
    }

    /// Returns whether they are compared as numbers.
    bool comparison(std::span<const Operand> operands) {
        const auto numeric =
            std::ranges::find_if(operands, [](const Operand& one) { return one.sort <= Sort::numeric; });
        const auto day = std::ranges::find(operands, Sort::day, &Operand::sort);
        for (const Operand& operand : operands) {
            std::string* const literal = operand.literal ? &condition_.program[*operand.literal].text : nullptr;
            if (numeric != operands.end() && operand.sort == Sort::day)
                throw ConditionError(operand.written,
                                     say("date-and-number", "{}, and {}; write a date as '2021-03-09', or use year",
                                         describe(operand), describe(*numeric)));
            if (numeric != operands.end() && operand.sort == Sort::words &&
                (literal == nullptr || !to_number<double>(trim(*literal))))
                throw ConditionError(operand.written,
                                     say("text-and-number", "{}, and {}", describe(operand), describe(*numeric)));
            if (day == operands.end() || literal == nullptr) continue;
            *literal = parse_date(*literal).day;
            if (literal->empty())
                throw ConditionError(
                    operand.written,
                    say("no-date", "{} is no date; write one as '2021-03-09', or use year", operand.written));
        }
        return numeric != operands.end();
    }

    const Table& table_;
    DescribeMissing describe_missing_;
    Condition condition_;
    std::vector<Operand> stack_;
};

}  // namespace conditions

std::vector<Condition> compile_condition(std::string_view text, const Table& table, DescribeMissing describe_missing) {
    std::vector<Condition> parts;
    for (const grammar::Postfix& part : grammar::parse_condition(text))
        parts.push_back(conditions::Compiler(table, describe_missing).compile(part));
    return parts;
}

}  // namespace sgftally
