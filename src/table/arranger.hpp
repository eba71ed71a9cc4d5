// --count-by, --order-by and --limit: what stands between a table's rows and their writer.
#pragma once

#include "table/table.hpp"

#include <any>
#include <deque>
#include <unordered_map>

namespace sgftally {

struct SortKey {
    std::size_t column = 0;  ///< in `Arrangement::columns`; the place after the last is that of the count
    bool descends = false;
};

/// What is done to a table's rows: they are counted, then ordered, and then limited.
struct Arrangement {
    std::vector<ChosenColumn> columns{};  ///< those to work out: the shown ones, and then further keys
    std::size_t shown = 0;                ///< how many columns the result has
    bool counts = false;                  ///< equal rows become one, which has their count as a further column
    std::vector<SortKey> order{};
    std::optional<std::uint64_t> limit{};

    [[nodiscard]] bool changes_nothing() const { return !counts && order.empty() && !limit; }
};

/// The last column under --count-by.
extern const Column kCountColumn;

/// Takes the rows of one table in the order of the input, and passes them on as arranged: at once if they need no
/// order, and else in `finish`. Rows with equal keys stay in the order of the input.
///
/// Unless rows are counted, each may carry an item of any type, which comes out with it.
class Arranger {
public:
    using Items = std::vector<std::any>;  ///< one for each row of a batch, or none
    using Receiver = std::function<void(const Batch&, Items)>;

    Arranger(const Arrangement& arrangement, Receiver receiver);

    /// Throws `Error` once the cells that it has to hold pass 1 GiB, and passes no row on after that.
    void add(const Batch& batch, Items items = {});
    void finish();

    /// Whether no further row can be in the result.
    [[nodiscard]] bool is_full() const { return has_failed_ || (arrangement_.limit && passed_ >= *arrangement_.limit); }

private:
    /// Holds each text once, and numbers them, so that every cell can be a number.
    struct Texts {
        std::deque<std::string> list;
        std::unordered_map<std::string_view, double> places;
        std::size_t bytes = 0;

        double place_of(std::string_view text);
    };

    void append(const Batch& batch);
    void merge_equal_rows(std::size_t first_new_row);
    [[nodiscard]] std::vector<std::uint32_t> sorted_rows() const;
    void keep_only(std::span<const std::uint32_t> kept);
    [[nodiscard]] Vector column_of(std::size_t column, std::span<const std::uint32_t> rows) const;
    void pass_on(std::span<const std::uint32_t> wanted);

    const Arrangement& arrangement_;
    Receiver receiver_;
    std::size_t width_;  ///< the cells in a row
    std::size_t rows_ = 0;
    std::vector<double> cells_;  ///< row by row: a number, or the place of a text; NaN if empty
    Items items_;
    Texts texts_;
    std::vector<Vector::Storage> storages_;         ///< of each column, as it came
    std::vector<std::vector<double>> text_places_;  ///< by column and code: the place in `texts_` of a shared word
    std::vector<std::uint32_t> rows_by_hash_{};     ///< for counting: each row's number + 1, with open addressing
    std::uint64_t passed_ = 0;
    bool has_failed_ = false;
};

}  // namespace sgftally
