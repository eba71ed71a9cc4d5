#include "commands/table_writer.hpp"

namespace sgftally {

namespace {

TableStyle table_style_of(const Request& request) {
    const auto format = std::ranges::find(kTableFormatNames, request.format) - kTableFormatNames.begin();
    return {.format = static_cast<TableFormat>(format),
            .excel = request.options.excel,
            .verbatim = request.options.verbatim,
            .to_terminal = request.environment.to_terminal};
}

}  // namespace

TableOutput::TableOutput(const Request& request, Sink& sink)
    : request_(request), sink_(sink), style_(table_style_of(request)) {
    if (!request.environment.wants_batches) encoder_.emplace(request.columns, style_);
}

void TableOutput::begin() {
    if (style_.format == TableFormat::table) aligner_.emplace(request_.columns);
    if (!request_.arrangement.changes_nothing())
        arranger_.emplace(request_.arrangement,
                          [this](const Batch& batch, const Arranger::Items& /*none*/) { write(batch); });
    if (encoder_) add_text(table_header(request_.columns, style_));
}

void TableOutput::add(const Batch& batch) {
    if (arranger_) {
        arranger_->add(batch);
    } else {
        write(batch);
    }
}

void TableOutput::add_text(std::string_view text) {
    if (aligner_) {
        sink_.write(aligner_->add(text));
    } else {
        sink_.write(text);
    }
}

void TableOutput::end() {
    if (arranger_) arranger_->finish();
    arranger_.reset();
    if (aligner_) sink_.write(aligner_->finish());
}

void TableOutput::write(const Batch& batch) {
    if (!encoder_) {
        sink_.add(batch);
        return;
    }
    encoder_->encode(batch, text_);
    add_text(view(text_.bytes()));
    text_.bytes().clear();
}

TableWriter::TableWriter(const Request& request, Sink& sink)
    : request_(request), output_(std::make_shared<TableOutput>(request, sink)) {
    if (!request.environment.wants_batches && request.arrangement.changes_nothing())
        encoder_.emplace(request.columns, table_style_of(request));
}

Work TableWriter::work() const {
    return {.on_begin = [output = output_] { output->begin(); },
            .on_bytes = [output = output_](std::string_view text) { output->add_text(text); },
            .is_full = [output = output_] { return output->is_full(); },
            .on_end = [output = output_](const Counts& /*counts*/) { output->end(); }};
}

const Batch& TableWriter::write(const Rows& rows, RowNumbers wanted, Output& out) {
    fill_batch(request_.arrangement.columns, rows, wanted, batch_);
    if (encoder_) {
        encoder_->encode(batch_, out);
    } else {
        out.in_order([&output = *output_, batch = batch_] { output.add(batch); }, batch_.bytes());
    }
    return batch_;
}

}  // namespace sgftally
