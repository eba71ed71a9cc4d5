#include "table/table.hpp"

#include "read/sgf_properties.hpp"
#include "text/ascii.hpp"
#include "text/suggest.hpp"

#include <cassert>
#include <numeric>

namespace sgftally {
namespace {

/// The column that takes an argument and whose name starts as `name` does, up to the colon.
const Column* family_of(const Table& table, std::string_view name) {
    const std::size_t colon = name.find(':');
    const auto found = std::ranges::find_if(table.columns, [&](const Column* column) {
        return colon != std::string_view::npos && column->name.starts_with(name.substr(0, colon + 1));
    });
    return found == table.columns.end() ? nullptr : *found;
}

}  // namespace

Picks all_picks(std::size_t count) {
    static constexpr auto kPlaces = [] {
        std::array<std::uint32_t, Batch::kMostRows> places{};
        std::iota(places.begin(), places.end(), 0U);
        return places;
    }();
    assert(count <= kPlaces.size());
    return std::span(kPlaces).first(count);
}

std::optional<ChosenColumn> Table::find(std::string_view column_name) const {
    if (const Column* const family = family_of(*this, column_name)) {
        const std::string_view argument = column_name.substr(column_name.find(':') + 1);
        if (family->name.ends_with(":N")) {
            if (!to_number<std::uint64_t>(argument)) return std::nullopt;
            return ChosenColumn{family, std::string(column_name), std::string(argument)};
        }
        if (argument.empty() || !std::ranges::all_of(argument, is_letter)) return std::nullopt;
        return ChosenColumn{family, std::string(column_name), standard_name(argument)};
    }
    const auto found = std::ranges::find(columns, column_name, &Column::name);
    if (found == columns.end()) return std::nullopt;
    return ChosenColumn{*found, std::string(column_name)};
}

std::string Table::describe_missing(std::string_view column_name) const {
    if (const Column* const family = family_of(*this, column_name)) {
        const std::size_t colon = column_name.find(':') + 1;
        const bool takes_number = family->name.ends_with(":N");
        return fmt::format("{0} takes {1}, as in {0}{2}, not {3}", column_name.substr(0, colon),
                           takes_number ? "a number of moves" : "a property's name", takes_number ? "50" : "PB",
                           quote(column_name.substr(colon)));
    }
    if (this == &find_table() && continuations_table().find(column_name))
        return fmt::format("{} is a total of continuations; a condition chooses hits, by the columns of find",
                           column_name);
    for (const Table* other : {&moves_table(), &summary_table(), &chains_table(), &ataris_table(), &find_table()}) {
        if (other->find(column_name))
            return fmt::format("{} is a column of {}, not of {}", column_name, other->name, name);
    }
    return fmt::format("there is no column {}; did you mean {}?", quote(column_name), nearest_column(column_name));
}

std::string_view Table::nearest_column(std::string_view column_name) const {
    constexpr std::size_t kLongestName = 100;
    std::vector<std::string_view> names(columns.size());
    std::ranges::transform(columns, names.begin(), &Column::name);
    return nearest_name(column_name.substr(0, kLongestName), names, std::string_view::npos).value_or("");
}

std::vector<const Column*> join_columns(std::initializer_list<std::span<const Column>> groups) {
    std::vector<const Column*> columns;
    for (const std::span<const Column> group : groups) {
        for (const Column& column : group) {
            if (std::ranges::count(columns, column.name, &Column::name) == 0) columns.push_back(&column);
        }
    }
    return columns;
}

unsigned needs_of(std::span<const ChosenColumn> columns) {
    unsigned all = needs::kNothing;
    for (const ChosenColumn& chosen : columns) all |= chosen.column->needs;
    return all;
}

std::vector<Field> fields_of(std::span<const ChosenColumn> columns) {
    std::vector<Field> fields(columns.size());
    std::ranges::transform(columns, fields.begin(), &ChosenColumn::field);
    return fields;
}

void fill_batch(std::span<const ChosenColumn> columns, const Rows& rows, Picks picks, Batch& batch) {
    batch.rows = picks.size();
    batch.columns.resize(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i) columns[i].fill(rows, picks, batch.columns[i]);
}

}  // namespace sgftally
