#include "table/game_columns.hpp"
#include "table/table.hpp"

namespace sgftally {
namespace {

class SummarySource final : public RowSource {
public:
    explicit SummarySource(const SourceOptions& /*options*/) {}

    void read(Facts& facts, const Consume& consume) override {
        facts.trace();  // for the warnings, whatever the columns are
        consume({{1}, facts});
    }
};

}  // namespace

const Table& summary_table() {
    static const Table table{
        "summary", "file,game,black_player,white_player,date,result,moves,black_liberties,white_liberties",
        join_columns({origin_columns(), summary_columns(), info_columns()}), make_source<SummarySource>};
    return table;
}

}  // namespace sgftally
