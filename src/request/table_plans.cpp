#include "engine/continuations_job.hpp"
#include "request/output_format.hpp"
#include "request/plans.hpp"
#include "request/selecting.hpp"
#include "request/usage_error.hpp"
#include "text/ascii.hpp"

namespace sgftally {
namespace {

std::string default_columns(const Table& table, const Options& options) {
    constexpr std::string_view kOrigin = "file,game,";
    std::string list(table.default_columns);
    if (options.variation == Scope::kAllVariations && list.starts_with(kOrigin))
        list.insert(kOrigin.size(), "variation,parent_variation,");
    return list;
}

std::vector<ChosenColumn> chosen_columns(const Request& request) {
    const Table& table = request.command.table();
    const std::optional<std::string>& given = request.options.columns;
    std::string list = default_columns(table, request.options);
    if (given) list = given->starts_with('+') ? list + ',' + given->substr(1) : *given;
    return columns_named(list, table, "columns");
}

/// Also gives the job its extension, or the front's assembler.
TableOutput table_output(const Request& request, std::string_view format, std::span<const ChosenColumn> columns,
                         Job& job) {
    if (request.surroundings.take_batches) {
        request.surroundings.take_batches(job, fields_of(columns));
        return {};
    }
    constexpr std::array<std::string_view, 5> kNames{"csv", "tsv", "jsonl", "table", "judge"};
    job.extension = extension_of(format);
    return {TableStyle{static_cast<TableFormat>(std::ranges::find(kNames, format) - kNames.begin()),
                       request.options.excel, request.options.verbatim, request.surroundings.to_terminal}};
}

/// The table's format. `--columns` or `--excel` ask for a table, where the command's default is none.
std::string table_format(const Request& request) {
    const Options& options = request.options;
    const bool wants_table = options.columns || options.excel || request.surroundings.take_batches;
    const std::string format =
        chosen_format(request, request.command.formats)
            .value_or(wants_table ? "csv" : std::string(split(request.command.formats, '|').front()));
    if (options.excel && format != "csv") throw UsageError("--excel is for CSV, and the format is {}", format);
    if (options.columns && format == "judge")
        throw UsageError("--format judge gives the two totals, and does not go with --columns");
    if (options.columns && is_one_of(format, "text svg"))
        throw UsageError("--columns is for tables, and the format is {}", format);
    return format;
}

/// The first pattern is the one to look for, and is no part of the selection.
Query query_for_hits(const Request& request, Job& job) {
    if (request.options.patterns.empty()) throw UsageError("{} needs --pattern FILE", request.command.name);
    Query query{&find_table(), {}, plan_selection(request, find_table(), job), {.replay = job.replay}};
    std::vector<Pattern>& patterns = job.selection.patterns;
    query.source.pattern = std::make_shared<const Pattern>(patterns.front());
    patterns.erase(patterns.begin());
    return query;
}

}  // namespace

void plan_table(const Request& request, Job& job) {
    const Options& options = request.options;
    const std::string format = table_format(request);
    Query query{&request.command.table(),
                chosen_columns(request),
                plan_selection(request, request.command.table(), job),
                {.replay = job.replay}};
    if (format == "judge")
        std::erase_if(query.columns, [](const ChosenColumn& column) { return !column.name.ends_with("_liberties"); });
    query.source.min_stones = options.min_stones.value_or(query.source.min_stones);
    query.source.max_liberties = options.max_liberties.value_or(query.source.max_liberties);
    write_table(job, query, table_output(request, format, query.columns, job));
}

void plan_chains(const Request& request, Job& job) {
    job.replay.scope.moves = request.options.moves.value_or(MoveRange::last_move());
    plan_table(request, job);
}

void plan_find(const Request& request, Job& job) {
    const std::string format = table_format(request);
    Query query = query_for_hits(request, job);
    query.columns = chosen_columns(request);
    write_table(job, query, table_output(request, format, query.columns, job));
}

void plan_continuations(const Request& request, Job& job) {
    const std::string format = table_format(request);
    const std::optional<Screen> screen = screen_for(request, format);
    const Query hits = query_for_hits(request, job);
    job.extension = extension_of(format);
    if (is_one_of(format, "text svg")) return draw_continuations(job, hits, screen);
    const std::vector<ChosenColumn> columns = chosen_columns(request);
    write_continuations(job, hits, columns, table_output(request, format, columns, job));
}

void plan_check(const Request& request, Job& job) {
    const Options& options = request.options;
    if (options.read.notes && options.quiet) throw UsageError("--notes and --quiet do not go together");
    const std::string format = table_format(request);
    if (format != "text") {
        const std::vector<ChosenColumn> columns = chosen_columns(request);
        return write_findings(job, columns, table_output(request, format, columns, job));
    }
    job.extension = extension_of(format);
    job.with_excerpts = request.surroundings.to_terminal;
    write_findings_as_sentences(job, request.surroundings.in_color);
}

}  // namespace sgftally
