// Rows, column by column: what stands between a replay and every output.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <forward_list>
#include <initializer_list>
#include <limits>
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
    Dictionary(std::initializer_list<std::string_view> literals) {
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
        bytes_ = longest_ = 0;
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

struct Batch {
    /// The most rows of any batch: a position may have a chain on every point.
    static constexpr std::size_t kMostRows = 4096;

    std::size_t rows = 0;
    std::vector<Vector> columns;
};

}  // namespace sgftally
