// Rows, column by column: what stands between a replay and every output.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <limits>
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

/// Texts in UTF-8, each known by its place.
class Dictionary {
public:
    Dictionary() = default;
    Dictionary(std::initializer_list<std::string_view> words) {
        for (const std::string_view word : words) add(word);
    }

    std::int32_t add(std::string_view word) {
        longest_ = std::max(longest_, word.size());
        ends_.push_back(bytes_.append(word).size());
        return size() - 1;
    }

    void clear() {
        bytes_.clear();
        ends_.resize(1);
        longest_ = 0;
    }

    /// Empty for `kNullCode`.
    std::string_view operator[](std::int32_t code) const {
        const auto index = static_cast<std::size_t>(code);
        return code == kNullCode ? "" : std::string_view(bytes_.data() + ends_[index], ends_[index + 1] - ends_[index]);
    }

    [[nodiscard]] std::int32_t size() const { return static_cast<std::int32_t>(ends_.size()) - 1; }
    [[nodiscard]] std::size_t longest() const { return longest_; }
    [[nodiscard]] std::string_view bytes() const { return bytes_; }

private:
    std::string bytes_;
    std::vector<std::size_t> ends_{0};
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
    const Dictionary* shared_words = nullptr;  ///< one that lasts and never changes, so its cells can be kept ready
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

/// What an output needs to know of a column.
struct Field {
    std::string name;
    Type type = Type::text;
    bool is_property = false;  ///< text, though it often spells a number

    [[nodiscard]] bool is_number() const { return type == Type::integer || type == Type::decimal; }
};

struct Batch {
    /// The most rows of any batch: a position may have a chain on every point.
    static constexpr std::size_t kMostRows = 4096;

    std::size_t rows = 0;
    std::vector<Vector> columns;
};

}  // namespace sgftally
