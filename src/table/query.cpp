#include "table/query.hpp"

#include "analysis/warnings.hpp"
#include "text/stop.hpp"

namespace sgftally {

unsigned Query::needs() const { return needs_of(columns) | needs_of(conditions); }

QueryRunner::QueryRunner(Query query) : query_(std::move(query)), filter_(query_.conditions) {
    query_.source.needs = query_.needs();
    source_ = query_.table->make_source(query_.source);
}

bool QueryRunner::run(Facts& facts, const std::function<void(const Batch&)>& consume) {
    if (!facts.has_line()) return true;
    if ((query_.source.needs & needs::kSummary) != 0) facts.trace();
    filter_.begin_game();
    bool is_kept = filter_.is_empty() && !query_.source.pattern;
    const auto on_rows = [&](const GameRows& rows) {
        stop_if_asked();
        const Picks picks = filter_.keep(rows);
        if (picks.empty()) return;
        is_kept = true;
        fill_batch(query_.columns, rows, picks, batch_);
        const bool may_be_garbled = !facts.record().encoding_doubt.empty() || !facts.record().damaged_texts.empty();
        for (std::size_t i = 0; i < query_.columns.size() && may_be_garbled; ++i) {
            if (!query_.columns[i].column->is_from_record()) continue;
            for (const std::string_view text : batch_.columns[i].own_words.words()) warn_if_garbled(facts.game(), text);
        }
        consume(batch_);
    };
    source_->read(facts, std::ref(on_rows));
    return is_kept;
}

}  // namespace sgftally
