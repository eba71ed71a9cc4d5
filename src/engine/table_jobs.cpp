#include "engine/table_jobs.hpp"

#include "table/check_table.hpp"
#include "write/aligner.hpp"
#include "write/table_encoder.hpp"

namespace sgftally {
namespace {

/// Hands batches on as text, or as they are.
class BatchWriter {
public:
    BatchWriter(std::span<const ChosenColumn> columns, const TableOutput& output) {
        if (output.style) encoder_.emplace(fields_of(columns), *output.style);
    }

    void write(const Batch& batch, Output& out) {
        if (encoder_) return encoder_->encode(batch, out);
        std::size_t size = 0;
        for (const Vector& values : batch.columns)
            size += sizeof values + (4 * values.codes.size()) + (8 * values.numbers.size()) + values.own_words.bytes();
        out.add_value(batch, size);
    }

private:
    std::optional<TableEncoder> encoder_;
};

class TableWriter final : public GameWriter {
public:
    TableWriter(const Query& query, const TableOutput& output) : runner_(query), batches_(query.columns, output) {}

    bool write(Facts& facts, Output& out) override {
        return runner_.run(facts, [&](const Batch& batch) { batches_.write(batch, out); });
    }

private:
    QueryRunner runner_;
    BatchWriter batches_;
};

class Checker : public GameWriter {
public:
    explicit Checker(const Kernel* kernel) : replayer_({{.variation = Scope::kAllVariations}, kernel}) {}

    bool write(Facts& facts, Output& /*out*/) final {
        replayer_.replay(facts.game(), {});
        return true;
    }

private:
    Replayer replayer_;
};

class FindingsWriter final : public Checker {
public:
    FindingsWriter(const Kernel* kernel, std::vector<ChosenColumn> columns, const TableOutput& output)
        : Checker(kernel), columns_(std::move(columns)), batches_(columns_, output) {}

    void report(Message message, Output& out) override {
        fill_batch(columns_, MessageRows{{1}, {&message, 1}}, all_picks(1), batch_);
        batches_.write(batch_, out);
    }

private:
    std::vector<ChosenColumn> columns_;
    BatchWriter batches_;
    Batch batch_;
};

class SentenceWriter final : public Checker {
public:
    SentenceWriter(const Kernel* kernel, bool in_color) : Checker(kernel), in_color_(in_color) {}

    void report(Message message, Output& out) override {
        append(out.bytes(), sentence_of(message, in_color_));
        out.flush_if_full();
    }

private:
    bool in_color_;
};

class AlignedTable final : public Assembler {
public:
    AlignedTable(std::string header, const std::vector<Field>& fields)
        : Assembler(std::move(header)), aligner_(fields) {}

    void add_bytes(std::string_view bytes, Destination& out) override { out.write(aligner_.add(bytes)); }
    void end(const Counts& /*counts*/, Destination& out) override { out.write(aligner_.finish()); }

private:
    Aligner aligner_;
};

}  // namespace

void assemble_table(Job& job, const std::vector<Field>& fields, const TableOutput& output) {
    if (!output.style) return;
    const std::string header = table_header(fields, *output.style);
    output.style->format == TableFormat::table ? job.assemble_with<AlignedTable>(header, fields)
                                               : job.assemble_with<Assembler>(header);
}

void write_table(Job& job, const Query& query, const TableOutput& output) {
    job.needs |= query.needs();
    job.write_with<TableWriter>(query, output);
    assemble_table(job, fields_of(query.columns), output);
}

void write_findings(Job& job, const std::vector<ChosenColumn>& columns, const TableOutput& output) {
    job.most_findings = Findings::kAll;
    job.write_with<FindingsWriter>(job.replay.kernel, columns, output);
    assemble_table(job, fields_of(columns), output);
}

void write_findings_as_sentences(Job& job, bool in_color) {
    job.most_findings = Findings::kAll;
    job.write_with<SentenceWriter>(job.replay.kernel, in_color);
}

}  // namespace sgftally
