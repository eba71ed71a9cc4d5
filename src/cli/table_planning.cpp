#include "cli/table_planning.hpp"

#include "cli/output_format.hpp"
#include "cli/planning.hpp"
#include "cli/usage_error.hpp"
#include "read/sgf_properties.hpp"
#include "text/ascii.hpp"
#include "text/suggest.hpp"

namespace sgftally {
namespace {

constexpr std::string_view kProperty = "prop:";

[[noreturn]] void refuse_column(const Command& command, std::string_view name,
                                const std::vector<const Column*>& known) {
    for (const Command* other : all_commands()) {
        if (other->table && std::ranges::count(columns_of(*other->table), name, &Column::name) > 0) {
            throw UsageError("--columns: {} is a column of {}, not of {}", name, other->name, command.name);
        }
    }
    std::vector<std::string_view> names(known.size());
    std::ranges::transform(known, names.begin(), &Column::name);
    throw UsageError("--columns: there is no column {}; did you mean {}? --columns help lists them all", quote(name),
                     nearest_name(name, names, std::string_view::npos).value_or(""));
}

ChosenColumn choose_column(const Command& command, std::string_view name, const std::vector<const Column*>& known) {
    if (name.starts_with(kProperty)) {
        const std::string_view property = name.substr(kProperty.size());
        if (property.empty() || !std::ranges::all_of(property, is_letter)) {
            throw UsageError("--columns: prop: takes a property's name, as in prop:PB, not {}", quote(property));
        }
        return {known.back(), std::string(name), standard_name(property)};
    }
    const auto column = std::ranges::find(known, name, &Column::name);
    if (column == known.end()) refuse_column(command, name, known);
    return {*column, std::string(name)};
}

std::vector<ChosenColumn> choose_columns(const Command& command, const Options& options) {
    const Table table = command.table.value_or(Table::moves);
    const std::vector<const Column*> known = columns_of(table);
    std::string list(default_columns(table, options.variation == Selection::kAllVariations));
    const bool adds = options.columns && options.columns->starts_with('+');
    if (options.columns) list = adds ? list + ',' + options.columns->substr(1) : *options.columns;

    std::vector<ChosenColumn> chosen;
    const auto add = [&](std::string_view name) {
        if (trim(name).empty())
            throw UsageError("--columns has an empty name; part the names by commas, without blanks");
        // A second column of one name would break JSON and most loaders.
        if (std::ranges::count(chosen, name, &ChosenColumn::name) == 0)
            chosen.push_back(choose_column(command, name, known));
    };
    for (const std::string_view name : split(list, ',')) {
        if (name != "all") {
            add(trim(name));
            continue;
        }
        for (const Column* column : std::span(known).first(known.size() - 1)) add(column->name);
    }
    return chosen;
}

}  // namespace

TableOptions plan_table(const Command& command, const Options& options, MoveRange default_moves, Plan& plan) {
    const std::string format = chosen_format(command, options, command.formats).value_or("csv");
    if (format == "judge" && options.columns)
        throw UsageError("--format judge gives the two totals, and does not go with --columns");
    TableOptions table{choose_columns(command, options), table_style(format, options, plan),
                       replay_options(options, default_moves)};
    plan.destination.extension = extension_of(format);
    if (format == "table") {
        std::vector<bool>& alignment = plan.destination.alignment.emplace();
        for (const ChosenColumn& chosen : table.columns) alignment.push_back(chosen.column->is_number());
    }
    return table;
}

}  // namespace sgftally
