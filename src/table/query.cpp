#include "table/query.hpp"

#include "analysis/warnings.hpp"

namespace sgftally {

unsigned Query::needs() const { return needs_of(columns) | needs_of(conditions); }

QueryRunner::QueryRunner(Query query) : query_(std::move(query)), filter_(query_.conditions) {
    query_.source.needs = query_.needs();
    source_ = query_.table->make_source(query_.source);
}

bool QueryRunner::run(Facts& facts, const std::function<void(const Batch&)>& consume) {
    if (!facts.has_line()) return true;
    if ((query_.source.needs & needs::kSummary) != 0) facts.trace();
    bool is_kept = filter_.is_empty() && !query_.source.pattern;
    const auto on_rows = [&](const GameRows& rows) {
        const Picks picks = filter_.keep(rows);
        if (picks.empty()) return;
        is_kept = true;
        fill_batch(query_.columns, rows, picks, batch_);
        for (std::size_t i = 0; i < query_.columns.size() && !facts.record().encoding_doubt.empty(); ++i) {
            if (query_.columns[i].column->is_from_record())
                warn_if_garbled(facts.game(), batch_.columns[i].own_words.bytes());
        }
        consume(batch_);
    };
    source_->read(facts, std::ref(on_rows));
    return is_kept;
}

}  // namespace sgftally
