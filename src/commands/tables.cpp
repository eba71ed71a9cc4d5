#include "commands/tables.hpp"

namespace sgftally {

void prepare_format(Request& request) {
    const Options& options = request.options;
    const bool wants_table = options.columns || options.excel || request.environment.wants_batches;
    const std::string_view formats = request.command->formats;
    const std::string& format = request.format =
        chosen_format(request, formats).value_or(wants_table ? "csv" : std::string(split(formats, '|').front()));
    if (options.excel && format != "csv") throw UsageError("--excel is for CSV, and the format is {}", format);
    if (options.columns && is_one_of(format, "text svg"))
        throw UsageError("--columns is for tables, and the format is {}", format);
}

void prepare_columns(Request& request) {
    constexpr std::string_view kOrigin = "file,game,";
    const Table& table = *request.command->table;
    std::string list(table.default_columns);
    if (request.replay.scope.has_all_variations() && list.starts_with(kOrigin))
        list.insert(kOrigin.size(), "variation,parent_variation,");
    if (const auto& given = request.options.columns)
        list = given->starts_with('+') ? list + ',' + given->substr(1) : *given;
    request.columns = columns_named(list, table, "columns");
    request.needs |= needs_of(request.columns);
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

TableWriter::TableWriter(const Request& request, Sink& sink) : request_(request), sink_(sink) {
    constexpr std::array<std::string_view, 5> kFormats{"csv", "tsv", "jsonl", "table", "judge"};
    style_ = {static_cast<TableFormat>(std::ranges::find(kFormats, request.format) - kFormats.begin()),
              request.options.excel, request.options.verbatim, request.environment.to_terminal};
    if (!request.environment.wants_batches) encoder_.emplace(request.columns, style_);
}

Work TableWriter::work() const {
    const auto aligner = std::make_shared<std::optional<Aligner>>();
    const auto on_bytes = [aligner, &sink = sink_](std::string_view text) {
        *aligner ? sink.write((*aligner)->add(text)) : sink.write(text);
    };
    const auto on_begin = [aligner, on_bytes, &request = request_, style = style_] {
        if (style.format == TableFormat::table) aligner->emplace(request.columns);
        if (!request.environment.wants_batches) on_bytes(table_header(request.columns, style));
    };
    const auto on_end = [aligner, &sink = sink_](const Counts& /*counts*/) {
        if (*aligner) sink.write((*aligner)->finish());
    };
    return {.on_begin = on_begin, .on_bytes = on_bytes, .on_end = on_end};
}

const Batch& TableWriter::write(const Rows& rows, RowNumbers wanted, Output& out) {
    fill_batch(request_.columns, rows, wanted, batch_);
    if (encoder_) {
        encoder_->encode(batch_, out);
        return batch_;
    }
    std::size_t size = 0;
    for (const Vector& values : batch_.columns)
        size += sizeof values + (4 * values.codes.size()) + (8 * values.numbers.size()) + values.own_words.bytes();
    out.in_order([&sink = sink_, batch = batch_] { sink.add(batch); }, size);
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
            const Batch& batch = writer.write(rows, kept, out);
            if (rows.game.record.encoding_doubt.empty() && rows.game.record.damaged_texts.empty()) return;
            for (std::size_t i = 0; i < request.columns.size(); ++i) {
                if (!request.columns[i].column->is_from_record()) continue;
                for (const std::string_view text : batch.columns[i].own_words.words()) warn_if_garbled(rows.game, text);
            }
        });
    return work;
}

}  // namespace sgftally
