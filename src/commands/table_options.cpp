#include "commands/table_options.hpp"

#include "commands/output_format.hpp"

namespace sgftally {

namespace {

/// Adds the keys of --order-by, and any column that only they need.
void add_sort_keys(std::string_view text, const Request& request, Arrangement& arrangement) {
    for (const std::string_view key : split(text, ',')) {
        const std::string_view name = trim(key).substr(0, trim(key).find_first_of(kBlanks));
        const std::string direction = to_lower(trim(trim(key).substr(name.size())));
        if (name.empty() || name == "all" || (!direction.empty() && !is_one_of(direction, "asc desc")))
            throw UsageError("--order-by: {} is no column with asc or desc; part the keys by commas", quote(trim(key)));
        const std::vector<ChosenColumn>& known = arrangement.counts ? request.columns : arrangement.columns;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(known, name, &ChosenColumn::name) - known.begin());
        arrangement.order.push_back({place, direction == "desc"});
        if (place < known.size()) continue;
        arrangement.columns.push_back(columns_named(name, *request.command->table, "order-by").front());
        if (arrangement.counts) throw UsageError("--order-by: the rows of --count-by have no column {}", name);
    }
}

}  // namespace

void prepare_format(Request& request) {
    const Options& options = request.options;
    const bool is_arranged = options.order_by || options.count_by || options.limit;
    const bool wants_table = is_arranged || options.columns || options.excel || request.environment.wants_batches;
    const std::string_view formats = request.command->formats;
    const std::string usual_format(wants_table ? "csv" : split(formats, '|').front());
    request.format = chosen_format(request, formats).value_or(usual_format);
    const std::string& format = request.format;
    if (options.excel && format != "csv") throw UsageError("--excel is for CSV, and the format is {}", format);
    if (options.columns && is_one_of(format, "text svg"))
        throw UsageError("--columns is for tables, and the format is {}", format);
    if (is_arranged && is_one_of(format, "text svg"))
        throw UsageError("--count-by, --order-by and --limit are for tables here, and the format is {}", format);
    if (options.count_by && (options.columns || format == "judge"))
        throw UsageError("--count-by gives its own columns, and does not go with --columns or --format judge");
}

void prepare_columns(Request& request) {
    constexpr std::string_view kOrigin = "file,game,";
    const Table& table = *request.command->table;
    std::string list(table.default_columns);
    if (request.replay.scope.has_all_variations() && list.starts_with(kOrigin))
        list.insert(kOrigin.size(), "variation,parent_variation,");
    if (const auto& given = request.options.columns)
        list = given->starts_with('+') ? list + ',' + given->substr(1) : *given;
    const Options& options = request.options;
    request.columns =
        options.count_by ? columns_named(*options.count_by, table, "count-by") : columns_named(list, table, "columns");
    prepare_arrangement(request);
}

void prepare_arrangement(Request& request) {
    const Options& options = request.options;
    Arrangement& arrangement = request.arrangement;
    arrangement = {.columns = request.columns, .counts = options.count_by.has_value(), .limit = options.limit};
    if (arrangement.counts) request.columns.push_back({&kCountColumn, "count"});
    arrangement.shown = request.columns.size();
    if (options.order_by) add_sort_keys(*options.order_by, request, arrangement);
    for (const SortKey& key : arrangement.order) {
        const bool is_count = key.column == arrangement.columns.size();
        if (!is_count && (arrangement.columns[key.column].column->needs & needs::kEvaluation) != 0)
            request.relies_on_evaluations = true;
    }
    if (arrangement.counts) arrangement.order.push_back({.column = arrangement.shown - 1, .descends = true});
    request.needs |= needs_of(arrangement.columns);
}

void prepare_table(Request& request) {
    prepare_format(request);
    prepare_columns(request);
    prepare_selection(request, *request.command->table);
}

}  // namespace sgftally
