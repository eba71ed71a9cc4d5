#include "table/query.hpp"

#include "analysis/warnings.hpp"

namespace sgftally {

unsigned Query::needs() const { return needs_of(columns); }

QueryRunner::QueryRunner(Query query) : query_(std::move(query)) {
    query_.source.needs = query_.needs();
    source_ = query_.table->make_source(query_.source);
}

bool QueryRunner::run(Facts& facts, const std::function<void(const Batch&)>& consume) {
    if (!facts.has_line()) return true;
    if ((query_.source.needs & needs::kSummary) != 0) facts.trace();
    const auto on_rows = [&](const GameRows& rows) {
        fill_batch(query_.columns, rows, all_picks(rows.count), batch_);
        for (std::size_t i = 0; i < query_.columns.size() && !facts.record().encoding_doubt.empty(); ++i) {
            if ((query_.columns[i].column->needs & (needs::kGameInfo | needs::kProperties)) != 0)
                warn_if_garbled(facts.game(), batch_.columns[i].own_words.bytes());
        }
        consume(batch_);
    };
    source_->read(facts, std::ref(on_rows));
    return true;
}

}  // namespace sgftally
