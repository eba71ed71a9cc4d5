#include "table/table.hpp"

#include "read/sgf_values.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

#include <numeric>

namespace sgftally {

std::size_t Batch::bytes() const {
    std::size_t total = 0;
    for (const Vector& values : columns)
        total += sizeof values + std::span(values.codes).size_bytes() + std::span(values.numbers).size_bytes() +
                 values.own_words.bytes();
    return total;
}

const Column* Table::family_of(std::string_view column_name) const {
    const std::size_t colon = column_name.find(':');
    const auto found = std::ranges::find_if(columns, [&](const Column* column) {
        return colon != std::string_view::npos && column->name.starts_with(column_name.substr(0, colon + 1));
    });
    return found == columns.end() ? nullptr : *found;
}

RowNumbers first_rows(std::size_t count) {
    static constexpr auto kPlaces = [] {
        std::array<std::uint32_t, Batch::kMostRows> places{};
        std::iota(places.begin(), places.end(), 0U);
        return places;
    }();
    assert(count <= kPlaces.size());
    return std::span(kPlaces).first(count);
}

std::optional<ChosenColumn> Table::find(std::string_view column_name) const {
    if (const Column* const family = family_of(column_name)) {
        const std::string_view argument = column_name.substr(column_name.find(':') + 1);
        if (family->name.ends_with(":N")) {
            if (!to_number<std::uint64_t>(argument)) return std::nullopt;
            return ChosenColumn{family, std::string(column_name), std::string(argument)};
        }
        const bool is_name = std::ranges::all_of(argument, is_letter) || is_one_of(argument, "LZ2 LZOP2");
        if (argument.empty() || !is_name) return std::nullopt;
        return ChosenColumn{family, std::string(column_name), standard_name(argument)};
    }
    const auto found = std::ranges::find(columns, column_name, &Column::name);
    if (found == columns.end()) return std::nullopt;
    return ChosenColumn{*found, std::string(column_name)};
}

std::string_view Table::nearest_column(std::string_view column_name) const {
    constexpr std::size_t kLongestName = 100;  // bounds the time that the distances take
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

void fill_batch(std::span<const ChosenColumn> columns, const Rows& rows, RowNumbers wanted, Batch& batch) {
    batch.rows = wanted.size();
    batch.columns.resize(columns.size());
    for (std::size_t i = 0; i < columns.size(); ++i)
        columns[i].column->fill(rows, wanted, columns[i].argument, batch.columns[i]);
}

}  // namespace sgftally
