// --count-by, --order-by and --limit: the steps between a table's rows and its sink.
#pragma once

#include "table/table.hpp"

#include <deque>
#include <unordered_map>

namespace sgftally {

struct SortKey {
    std::size_t column = 0;  ///< in `Steps::columns`
    bool descends = false;
};

/// What is done to a table's rows, in this order.
struct TableSteps {
    std::vector<ChosenColumn> columns{};  ///< those to work out: the shown ones, and then further keys
    std::size_t shown = 0;
    bool counts = false;  ///< equal rows become one, whose last column is their count; that one is not worked out
    std::vector<SortKey> order{};
    std::optional<std::uint64_t> limit{};

    [[nodiscard]] bool empty() const { return !counts && order.empty() && !limit; }
};

/// The last column under --count-by.
extern const Column kCountColumn;

/// Takes the batches of one table in the order of the input, and gives on what the steps make of them.
class StepRunner {
public:
    StepRunner(const TableSteps& steps, std::function<void(const Batch&)> give);

    /// Throws `limit` once the rows that it has to hold pass 1 GiB, and gives no row after that.
    void add(const Batch& batch);
    void finish();

    /// Whether no further row can be among those that it gives.
    [[nodiscard]] bool is_full() const { return has_failed_ || (steps_.limit && given_ >= *steps_.limit); }

    /// Under an order with a limit, once that many rows are held: the first key of the last. Else not a number.
    [[nodiscard]] double last_key() const { return last_key_; }

private:
    /// Each text once, known by its place.
    struct Texts {
        std::deque<std::string> list;
        std::unordered_map<std::string_view, double> places;
        std::size_t bytes = 0;

        double place_of(std::string_view text);
    };

    [[nodiscard]] std::size_t rows() const { return cells_.size() / width_; }
    void append(const Batch& batch);
    void fold(std::size_t first_row);
    [[nodiscard]] std::vector<std::uint32_t> sorted_rows() const;
    void keep_only(std::span<const std::uint32_t> kept);
    void give(std::span<const std::uint32_t> wanted);

    const TableSteps& steps_;
    std::function<void(const Batch&)> give_;
    std::size_t width_;
    std::vector<double> cells_;  ///< row by row: a number, or the place of a text; not a number if empty
    Texts texts_;
    std::vector<Vector::Storage> storages_;      ///< as the columns came
    std::vector<std::vector<double>> places_;    ///< by column and code, for the words of a dictionary that lasts
    std::vector<std::uint32_t> rows_by_hash_{};  ///< for counting: each row's number + 1, with open addressing
    std::uint64_t given_ = 0;
    double last_key_ = kNullNumber;
    bool has_failed_ = false;
};

}  // namespace sgftally
