#include "commands/tables.hpp"

#include "text/stop.hpp"

namespace sgftally {
namespace {

/// Adds the keys of --order-by, and any column that only they need.
void add_sort_keys(std::string_view text, const Request& request, TableSteps& steps) {
    for (const std::string_view key : split(text, ',')) {
        const std::string_view name = trim(key).substr(0, trim(key).find_first_of(kBlanks));
        const std::string direction = to_lower(trim(trim(key).substr(name.size())));
        if (name.empty() || name == "all" || (!direction.empty() && !is_one_of(direction, "asc desc")))
            throw UsageError("--order-by: {} is no column with asc or desc; part the keys by commas", quote(trim(key)));
        const std::vector<ChosenColumn>& known = steps.counts ? request.columns : steps.columns;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(known, name, &ChosenColumn::name) - known.begin());
        steps.order.push_back({place, direction == "desc"});
        if (place < known.size()) continue;
        steps.columns.push_back(columns_named(name, *request.command->table, "order-by").front());
        if (steps.counts) throw UsageError("--order-by: the rows of --count-by have no column {}", name);
    }
}

}  // namespace

void prepare_format(Request& request) {
    const Options& options = request.options;
    const bool has_steps = options.order_by || options.count_by || options.limit;
    const bool wants_table = has_steps || options.columns || options.excel || request.environment.wants_batches;
    const std::string_view formats = request.command->formats;
    const std::string& format = request.format =
        chosen_format(request, formats).value_or(wants_table ? "csv" : std::string(split(formats, '|').front()));
    if (options.excel && format != "csv") throw UsageError("--excel is for CSV, and the format is {}", format);
    if (options.columns && is_one_of(format, "text svg"))
        throw UsageError("--columns is for tables, and the format is {}", format);
    if (has_steps && is_one_of(format, "text svg"))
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
    prepare_steps(request);
}

void prepare_steps(Request& request) {
    const Options& options = request.options;
    TableSteps& steps =
        request.steps = {.columns = request.columns, .counts = options.count_by.has_value(), .limit = options.limit};
    if (steps.counts) request.columns.push_back({&kCountColumn, "count"});
    steps.shown = request.columns.size();
    if (options.order_by) add_sort_keys(*options.order_by, request, steps);
    for (const SortKey& key : steps.order) {
        const bool is_count = key.column == steps.columns.size();
        if (!is_count && (steps.columns[key.column].column->needs & needs::kEvaluation) != 0)
            request.relies_on_evaluations = true;
    }
    if (steps.counts) steps.order.push_back({steps.shown - 1, true});
    request.needs |= needs_of(steps.columns);
}

void prepare_table(Request& request) {
    prepare_format(request);
    prepare_columns(request);
    prepare_selection(request, *request.command->table);
}

std::function<bool(CurrentGame&, Output&)> on_kept_rows(const Request& request, RowSource source,
                                                        std::function<void(const GameRows&, RowNumbers, Output&)> use) {
    return [&request, source = std::move(source), use = std::move(use), filter = RowFilter(request.conditions)](
               CurrentGame& game, Output& out) mutable {
        if (!game.has_line()) return true;
        // The summary's columns replay the line, which must not happen in the midst of the source's own replay.
        if ((request.needs & needs::kSummary) != 0) game.sequence();
        filter.begin_game();
        bool is_kept = request.conditions.empty() && !request.pattern;
        const auto consume = [&](const GameRows& rows) {
            stop_if_asked();
            const RowNumbers kept = filter.keep(rows);
            is_kept = is_kept || !kept.empty();
            if (!kept.empty()) use(rows, kept, out);
        };
        source(game, std::ref(consume));
        return is_kept;
    };
}

/// What the threads' copies of a writer share. All but `last_key` is used in the order of the inputs.
struct TableWriter::Shared final : ByteSink {
    std::optional<Aligner> aligner;
    std::optional<TableEncoder> encoder;
    std::optional<StepRunner> steps;
    std::atomic<double> last_key = kNullNumber;
};

TableWriter::TableWriter(const Request& request, Sink& sink)
    : request_(request), sink_(sink), shared_(std::make_shared<Shared>()) {
    constexpr std::array<std::string_view, 5> kFormats{"csv", "tsv", "jsonl", "table", "judge"};
    style_ = {static_cast<TableFormat>(std::ranges::find(kFormats, request.format) - kFormats.begin()),
              request.options.excel, request.options.verbatim, request.environment.to_terminal};
    if (!request.environment.wants_batches)
        (request.steps.empty() ? encoder_ : shared_->encoder).emplace(request.columns, style_);
}

Work TableWriter::work() const {
    // The steps keep this function, so it must not keep them.
    const auto on_bytes = [&shared = *shared_, &sink = sink_](std::string_view text) {
        shared.aligner ? sink.write(shared.aligner->add(text)) : sink.write(text);
    };
    const auto give = [&shared = *shared_, &sink = sink_, on_bytes](const Batch& batch) {
        if (!shared.encoder) return sink.add(batch);
        shared.encoder->encode(batch, shared);
        on_bytes(view(shared.bytes()));
        shared.bytes().clear();
    };
    const auto on_begin = [shared = shared_, on_bytes, give, &request = request_, style = style_] {
        if (style.format == TableFormat::table) shared->aligner.emplace(request.columns);
        if (!request.steps.empty()) shared->steps.emplace(request.steps, give);
        if (!request.environment.wants_batches) on_bytes(table_header(request.columns, style));
    };
    const auto on_end = [shared = shared_, &sink = sink_](const Counts& /*counts*/) {
        if (shared->steps) shared->steps->finish();
        shared->steps.reset();
        if (shared->aligner) sink.write(shared->aligner->finish());
    };
    return {.on_begin = on_begin,
            .on_bytes = on_bytes,
            .is_full = [shared = shared_] { return shared->steps && shared->steps->is_full(); },
            .on_end = on_end};
}

/// Under an order with a limit, most rows lose by their first key alone, and their other cells need not be worked out.
RowNumbers TableWriter::contenders(const Rows& rows, RowNumbers wanted) {
    const double last = shared_->last_key;
    if (std::isnan(last)) return wanted;
    const auto [column, descends] = request_.steps.order.front();
    fill_batch(std::span(request_.steps.columns).subspan(column, 1), rows, wanted, batch_);
    const Vector& keys = batch_.columns.front();
    const bool may_tie = request_.steps.order.size() > 1;
    contenders_.clear();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const double lead = descends ? keys.number(i) - last : last - keys.number(i);
        if (lead > 0 || (may_tie && lead == 0)) contenders_.push_back(wanted[i]);
    }
    return contenders_;
}

const Batch& TableWriter::write(const Rows& rows, RowNumbers wanted, Output& out) {
    fill_batch(request_.steps.columns, rows, wanted, batch_);
    if (encoder_) {
        encoder_->encode(batch_, out);
        return batch_;
    }
    std::size_t size = 0;
    for (const Vector& values : batch_.columns)
        size += sizeof values + (4 * values.codes.size()) + (8 * values.numbers.size()) + values.own_words.bytes();
    const bool is_one_table = request_.split == Request::Split::none;
    out.in_order(
        [&sink = sink_, &shared = *shared_, is_one_table, batch = batch_] {
            if (!shared.steps) return sink.add(batch);
            shared.steps->add(batch);
            if (is_one_table) shared.last_key = shared.steps->last_key();
        },
        size);
    return batch_;
}

Work table_work(const Request& request, RowSource source, Sink& sink,
                std::function<void(const GameRows&, Output&)> on_rows) {
    TableWriter writer(request, sink);
    Work work = writer.work();
    work.on_game = on_kept_rows(
        request, std::move(source),
        [&request, writer, on_rows = std::move(on_rows)](const GameRows& rows, RowNumbers kept, Output& out) mutable {
            if (on_rows) on_rows(rows, out);
            // Which rows are left out early depends on the threads, and the warnings must not.
            const bool may_warn = !rows.game.record.encoding_doubt.empty() || !rows.game.record.damaged_texts.empty();
            if (!may_warn) kept = writer.contenders(rows, kept);
            if (kept.empty()) return;
            const Batch& batch = writer.write(rows, kept, out);
            for (std::size_t i = 0; may_warn && i < batch.columns.size(); ++i) {
                if (!request.steps.columns[i].column->is_from_record()) continue;
                for (const std::string_view text : batch.columns[i].own_words.words()) warn_if_garbled(rows.game, text);
            }
        });
    return work;
}

}  // namespace sgftally
