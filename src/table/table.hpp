// A table is its columns, and a source of the rows that they read.
#pragma once

#include "go/pattern.hpp"
#include "table/facts.hpp"

#include <functional>
#include <memory>

namespace sgftally {

/// All that a source may be told besides its games.
struct SourceOptions {
    ReplayOptions replay;
    unsigned needs = needs::kNothing;  ///< of all the columns that will be asked for
    std::uint64_t min_stones = 0;      ///< of a chain
    std::uint64_t max_liberties = std::numeric_limits<std::uint64_t>::max();
    std::shared_ptr<const Pattern> pattern{};
};

/// Gives a game's rows, and knows no format. Each thread has its own.
class RowSource {
public:
    /// Gets from 1 to `Batch::kMostRows` rows of one line, which are good until it returns.
    using Consume = std::function<void(const GameRows&)>;

    RowSource() = default;
    RowSource(const RowSource&) = delete;
    RowSource& operator=(const RowSource&) = delete;
    virtual ~RowSource() = default;

    /// Sets the line of `facts` before each call of `consume`.
    virtual void read(Facts& facts, const Consume& consume) = 0;
};

template <class Source>
std::unique_ptr<RowSource> make_source(const SourceOptions& options) {
    return std::make_unique<Source>(options);
}

/// A column with its argument, if it takes one.
struct ChosenColumn {
    const Column* column = nullptr;
    std::string name;
    std::string argument{};

    [[nodiscard]] Field field() const { return {name, column->type, column->name.ends_with(":XX")}; }
    void fill(const Rows& rows, Picks picks, Vector& values) const { column->fill(rows, picks, argument, values); }
};

struct Table {
    std::string_view name;
    std::string_view default_columns;    ///< parted by commas
    std::vector<const Column*> columns;  ///< in the order of `--columns all`
    /// Null for a table whose rows are not those of one game.
    std::unique_ptr<RowSource> (*make_source)(const SourceOptions&);

    /// Nothing if it has no such column, or the argument is wrong for it.
    [[nodiscard]] std::optional<ChosenColumn> find(std::string_view column_name) const;

    [[nodiscard]] std::string_view nearest_column(std::string_view column_name) const;

    /// Why `find` gives nothing, with the nearest name.
    [[nodiscard]] std::string describe_missing(std::string_view column_name) const;
};

/// The columns of the groups, in their order. Of two with one name, the first holds.
std::vector<const Column*> join_columns(std::initializer_list<std::span<const Column>> groups);

/// The needs of all of them.
unsigned needs_of(std::span<const ChosenColumn> columns);

std::vector<Field> fields_of(std::span<const ChosenColumn> columns);

void fill_batch(std::span<const ChosenColumn> columns, const Rows& rows, Picks picks, Batch& batch);

// Each is in the file of its name.
const Table& moves_table();
const Table& summary_table();
const Table& chains_table();
const Table& ataris_table();
const Table& find_table();
const Table& continuations_table();
const Table& positions_table();
const Table& check_table();

}  // namespace sgftally
