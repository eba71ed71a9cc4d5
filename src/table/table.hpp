// A table is a list of typed columns, which get their values from some rows of a game and put them in a `Batch`.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <forward_list>
#include <functional>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

/// A date is kept as its text, `YYYY-MM-DD`.
enum class Type : std::uint8_t { integer, decimal, date, text };

constexpr std::string_view type_name(Type type) {
    return std::array<std::string_view, 4>{"integer", "decimal", "date", "text"}[static_cast<std::size_t>(type)];
}

inline constexpr std::int32_t kNullCode = -1;
inline constexpr double kNullNumber = std::numeric_limits<double>::quiet_NaN();

/// Texts in UTF-8, each known by its place. A copy owns all its texts.
class Dictionary {
public:
    Dictionary() = default;
    Dictionary(std::initializer_list<std::string_view> literals) : Dictionary(std::span(literals)) {}
    explicit Dictionary(std::span<const std::string_view> literals) {
        for (const std::string_view word : literals) add(word);
    }
    Dictionary(const Dictionary& other) {
        std::string& all = owned_.emplace_front();
        all.reserve(other.bytes_);
        for (const std::string_view word : other.words_) {
            all += word;
            add(std::string_view(all).substr(all.size() - word.size()));
        }
    }
    Dictionary(Dictionary&&) = default;
    Dictionary& operator=(const Dictionary& other) { return *this = Dictionary(other); }
    Dictionary& operator=(Dictionary&&) = default;

    /// `word` is not copied, and must outlive its use.
    std::int32_t add(std::string_view word) {
        longest_ = std::max(longest_, word.size());
        bytes_ += word.size();
        words_.push_back(word);
        return size() - 1;
    }
    std::int32_t add(std::string&& word) { return add(std::string_view(owned_.emplace_front(std::move(word)))); }

    void clear() {
        words_.clear();
        owned_.clear();
        bytes_ = 0;
        longest_ = 0;
    }

    /// A view of nothing for `kNullCode`.
    std::string_view operator[](std::int32_t code) const {
        return code == kNullCode ? std::string_view() : words_[static_cast<std::size_t>(code)];
    }

    [[nodiscard]] std::span<const std::string_view> words() const { return words_; }
    [[nodiscard]] std::int32_t size() const { return static_cast<std::int32_t>(words_.size()); }
    [[nodiscard]] std::size_t longest() const { return longest_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    std::vector<std::string_view> words_;
    std::forward_list<std::string> owned_;
    std::size_t bytes_ = 0;
    std::size_t longest_ = 0;
};

/// One column's values. Text is never empty, but null.
struct Vector {
    enum class Storage : std::uint8_t {
        counts,   ///< whole numbers from 0, in `codes`
        numbers,  ///< any others, in `numbers`
        words,    ///< places in `dictionary()`, in `codes`
    };

    Storage storage = Storage::counts;
    bool is_constant = false;  ///< it holds one value, which is that of every row
    std::vector<std::int32_t> codes;
    std::vector<double> numbers;
    const Dictionary* shared_words = nullptr;  ///< one that outlives the run, so an encoder can keep its spelt cells
    Dictionary own_words;

    [[nodiscard]] const Dictionary& dictionary() const { return shared_words != nullptr ? *shared_words : own_words; }

    [[nodiscard]] std::int32_t code(std::size_t row) const { return codes[is_constant ? 0 : row]; }

    /// Empty if null.
    [[nodiscard]] std::string_view text(std::size_t row) const { return dictionary()[code(row)]; }

    [[nodiscard]] double number(std::size_t row) const {
        if (storage == Storage::numbers) return numbers[is_constant ? 0 : row];
        return code(row) == kNullCode ? kNullNumber : code(row);
    }
};

struct Batch {
    /// The most rows of any batch: a position may have a chain on every point.
    static constexpr std::size_t kMostRows = 4096;

    std::size_t rows = 0;
    std::vector<Vector> columns;

    /// Roughly the memory that a copy takes.
    [[nodiscard]] std::size_t bytes() const;
};

/// What a column's values take to work out, as bits. Nothing is done that no column needs.
namespace needs {
inline constexpr unsigned kNothing = 0;
inline constexpr unsigned kGameInfo = 1U << 0U;
inline constexpr unsigned kProperties = 1U << 1U;
inline constexpr unsigned kSummary = 1U << 2U;  ///< a replay of the whole line, before its first row
inline constexpr unsigned kRow = 1U << 3U;      ///< a row of the table: it is not the same for a whole line
inline constexpr unsigned kCensus = 1U << 4U;
inline constexpr unsigned kPlayedChain = 1U << 5U;
inline constexpr unsigned kBoardText = 1U << 6U;
inline constexpr unsigned kBoardDetails = kPlayedChain | kBoardText;
inline constexpr unsigned kLadder = 1U << 7U;
inline constexpr unsigned kCaptureMoves = 1U << 8U;  ///< a replay that looks ahead
inline constexpr unsigned kRescue = 1U << 9U;
inline constexpr unsigned kSearch = 1U << 10U;      ///< milliseconds for each game
inline constexpr unsigned kPlayer = 1U << 11U;      ///< --player
inline constexpr unsigned kEvaluation = 1U << 12U;  ///< a stored review, which may be missing
}  // namespace needs

/// Some rows, as a source has them. Each source derives its own kind, and only its own columns see that.
struct Rows {
    std::size_t count = 0;
};

class CurrentGame;

/// Rows of one line of one game. A column that reads no more than this is the same throughout the line.
struct GameRows : Rows {
    CurrentGame& game;
};

/// A row's place in its `Rows`.
using Row = std::size_t;

/// The rows whose values are wanted, by their places in `Rows`, in rising order. There is one at least.
using RowNumbers = std::span<const std::uint32_t>;

/// 0 to `count` - 1, for at most `Batch::kMostRows`.
RowNumbers first_rows(std::size_t count);

struct Column {
    /// One such as `prop:XX` takes an argument, for which the part after the colon stands.
    std::string_view name;
    Type type;
    unsigned needs;
    std::string_view help;
    void (*fill)(const Rows& rows, RowNumbers wanted, std::string_view argument, Vector& values);
    bool is_in_all = true;  ///< of `--columns all`

    /// Whether its text may be the record's own.
    [[nodiscard]] bool is_from_record() const { return (needs & (needs::kGameInfo | needs::kProperties)) != 0; }

    [[nodiscard]] constexpr Column only_by_name() const { return {name, type, needs, help, fill, false}; }
};

// The kinds of value that a column's function may return. Its type follows from that.

/// A whole number from 0 that fits 31 bits.
struct Count {
    std::int32_t code = kNullCode;
};

constexpr Count count(std::integral auto number) {
    assert(static_cast<std::int32_t>(number) >= 0);
    return {static_cast<std::int32_t>(number)};
}
constexpr Count count_if(bool known, std::integral auto number) { return known ? count(number) : Count{}; }

/// Any whole number.
using Integer = std::optional<std::int64_t>;

using Decimal = std::optional<double>;

/// Text from a dictionary that lasts, and is the same in every row.
struct Word {
    const Dictionary* dictionary;
    std::int32_t code;
};

/// `names` has a word for each value of the enum, in its order.
template <class Enum>
constexpr Word word_for(Enum value, const Dictionary& names) {
    return {&names, static_cast<std::int32_t>(value)};
}

constexpr Word only_if(bool known, Word word) { return {word.dictionary, known ? word.code : kNullCode}; }

struct DateText : std::string_view {};

// Any other text is a `std::string`, or a `std::string_view` that is valid for as long as the rows are. In a column
// that `is_from_record` it must be valid for the whole game, since a `RowFilter` keeps it as the key of a result.

namespace detail {

template <class Value>
constexpr Type type_of() {
    if constexpr (std::same_as<Value, Count> || std::same_as<Value, Integer>) return Type::integer;
    if constexpr (std::same_as<Value, Decimal>) return Type::decimal;
    return std::same_as<Value, DateText> ? Type::date : Type::text;
}

/// Every cell of every table passes through this loop.
template <class Get>
void store_each(RowNumbers wanted, const Get& get, std::int32_t* __restrict codes) {
#pragma GCC unroll 4
    for (const std::uint32_t row : wanted) *codes++ = get(row);
}

/// Fills `values` with `get(row)` for each wanted row.
template <class Get>
void store(RowNumbers wanted, const Get& get, Vector& values) {
    using Value = std::remove_cvref_t<decltype(get(0U))>;
    const auto store_codes = [&](Vector::Storage storage, const auto& code_of) {
        values.storage = storage;
        values.codes.resize(wanted.size());
        store_each(wanted, [&](std::size_t row) { return code_of(get(row)); }, values.codes.data());
    };
    if constexpr (std::same_as<Value, Count>) {
        store_codes(Vector::Storage::counts, [](Count value) { return value.code; });
    } else if constexpr (std::same_as<Value, Word>) {
        values.shared_words = get(wanted.front()).dictionary;
        store_codes(Vector::Storage::words, [](Word value) { return value.code; });
    } else if constexpr (type_of<Value>() == Type::integer || type_of<Value>() == Type::decimal) {
        values.storage = Vector::Storage::numbers;
        values.numbers.clear();
        for (const std::uint32_t row : wanted) values.numbers.push_back(Decimal(get(row)).value_or(kNullNumber));
    } else {
        values.shared_words = nullptr;
        values.own_words.clear();
        std::int32_t last = kNullCode;  // NOLINT(misc-const-correctness): only one branch below changes it
        store_codes(Vector::Storage::words, [&](Value value) {
            if constexpr (std::same_as<Value, std::string>) {
                return value.empty() ? kNullCode : values.own_words.add(std::move(value));
            } else {
                // Many rows may show the same value of the root, which is then added once.
                const std::string_view text = value;
                if (text.empty()) return kNullCode;
                if (text.data() != values.own_words[last].data()) last = values.own_words.add(text);
                return last;
            }
        });
    }
}

template <class Lambda, class Returned, class Kind, class... Rest>
Kind first_parameter(Returned (Lambda::*)(const Kind&, Rest...) const);

/// `Value` takes the rows; then, if it differs from row to row, a row's place; then, if it has one, the argument.
template <class Value, class Kind>
decltype(auto) call(const Kind& rows, std::size_t row, std::string_view argument) {
    if constexpr (std::invocable<Value, const Kind&>) {
        return Value{}(rows);
    } else if constexpr (std::invocable<Value, const Kind&, std::string_view>) {
        return Value{}(rows, argument);
    } else if constexpr (std::invocable<Value, const Kind&, std::size_t>) {
        return Value{}(rows, row);
    } else {
        return Value{}(rows, row, argument);
    }
}

}  // namespace detail

/// Makes a column from a lambda without captures, whose first parameter says which kind of `Rows` it reads.
template <class Value>
constexpr Column column(std::string_view name, unsigned needs, std::string_view help, Value /*value*/) {
    using Kind = decltype(detail::first_parameter(&Value::operator()));
    constexpr bool kIsConstant =
        std::invocable<Value, const Kind&> || std::invocable<Value, const Kind&, std::string_view>;
    const auto fill = [](const Rows& any_rows, RowNumbers wanted, std::string_view argument, Vector& values) {
        const auto& rows = static_cast<const Kind&>(any_rows);
        const auto get = [&](std::size_t row) -> decltype(auto) { return detail::call<Value>(rows, row, argument); };
        values.is_constant = kIsConstant;
        detail::store(kIsConstant ? wanted.first(1) : wanted, get, values);
    };
    using Returned = std::remove_cvref_t<decltype(detail::call<Value>(std::declval<const Kind&>(), 0, {}))>;
    const unsigned of_row = std::same_as<Kind, GameRows> ? needs::kNothing : needs::kRow;
    return {name, detail::type_of<Returned>(), needs | of_row, help, fill, name.find(':') == std::string_view::npos};
}

/// A column with its argument, if it takes one.
struct ChosenColumn {
    const Column* column = nullptr;
    std::string name{};
    std::string argument{};

    [[nodiscard]] Type type() const { return column->type; }
    [[nodiscard]] bool is_number() const { return type() == Type::integer || type() == Type::decimal; }
    /// A property is text, though it often spells a number.
    [[nodiscard]] bool is_property() const { return column != nullptr && column->name.ends_with(":XX"); }
};

struct Table {
    std::string_view name;
    std::string_view default_columns;    ///< separated by commas
    std::vector<const Column*> columns;  ///< in the order of `--columns all`

    /// Nothing if it has no such column, or the argument is wrong for it.
    [[nodiscard]] std::optional<ChosenColumn> find(std::string_view column_name) const;

    [[nodiscard]] std::string_view nearest_column(std::string_view column_name) const;

    /// The column that takes an argument and whose name starts as this one does, up to the colon; or null.
    [[nodiscard]] const Column* family_of(std::string_view column_name) const;
};

/// The columns of the groups, in their order. Of two with one name, the first is taken.
std::vector<const Column*> join_columns(std::initializer_list<std::span<const Column>> groups);

/// The needs of all of them.
unsigned needs_of(std::span<const ChosenColumn> columns);

void fill_batch(std::span<const ChosenColumn> columns, const Rows& rows, RowNumbers wanted, Batch& batch);

}  // namespace sgftally
