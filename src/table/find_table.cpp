#include "analysis/pattern_search.hpp"
#include "table/game_columns.hpp"
#include "table/move_rows.hpp"
#include "table/table.hpp"

namespace sgftally {
namespace hit_rows {

struct HitRows : MoveRows {
    std::span<const Hit> hits;
};

class FindSource final : public RowSource {
public:
    explicit FindSource(const SourceOptions& options)
        : search_(*options.pattern, options.replay), replayer_(options.replay), builder_(options.needs) {}

    void read(Facts& facts, const Consume& consume) override {
        std::span<const Hit> hits = search_.find(facts.game());
        const auto flush_if_due = [&] {
            const std::size_t size = builder_.size();
            if (size < MoveRowsBuilder::kRows && size < hits.size() && hits[size].line == hits.front().line) return;
            facts.set_line(hits.front().line);
            consume(HitRows{builder_.rows(facts), hits.first(size)});
            builder_.clear();
            hits = hits.subspan(size);
        };
        const auto on_turn = [&](const Turn& turn) {
            while (!hits.empty() && hits[builder_.size()].line == turn.line &&
                   hits[builder_.size()].move == turn.move) {
                builder_.add(turn);
                flush_if_due();
            }
        };
        if (builder_.needs_board() && !hits.empty()) replayer_.replay(facts.game(), {.on_turn = on_turn});
        while (!hits.empty()) {
            builder_.add(hits[builder_.size()].move, hits[builder_.size()].step);
            flush_if_due();
        }
    }

private:
    PatternSearch search_;
    Replayer replayer_;
    MoveRowsBuilder builder_;
};

using Hits = const HitRows&;
using Row = std::size_t;

constexpr auto of_hit(std::string_view name, std::string_view help, auto value) {
    return column_of<HitRows>(name, needs::kRow, help, value);
}

std::string name_of(Region region, const Facts& facts) {
    return std::string(facts.point_name(region.top_left)).append(":").append(facts.point_name(region.bottom_right));
}

// clang-format off
constexpr std::array kColumns{
    of_hit("region", "the diagram's top left and bottom right on the board, as in Q19:T16",
           [](Hits h, Row r) { return name_of(h.hits[r].region, h.facts); }),
    of_hit("swapped", "1 if it matches only with the colours swapped, else 0",
           [](Hits h, Row r) { return count(h.hits[r].is_swapped); }),
    of_hit("next_move", "the first later move inside the region; empty if none",
           [](Hits h, Row r) { return count_if(h.hits[r].next.exists(), h.hits[r].next_move); }),
    of_hit("next_color", "its colour in the diagram: B or W",
           [](Hits h, Row r) { return color_word(h.hits[r].next.color); }),
    of_hit("next_row", "its row in the diagram, from 0 at the top",
           [](Hits h, Row r) { return count_if(h.hits[r].next.exists(), h.hits[r].next.point.row); }),
    of_hit("next_col", "its column in the diagram, from 0 at the left",
           [](Hits h, Row r) { return count_if(h.hits[r].next.exists(), h.hits[r].next.point.col); }),
};
// clang-format on

}  // namespace hit_rows

const Table& find_table() {
    static const Table table{"find", "file,game,move,region,swapped,black_player,white_player,date,result",
                             join_columns({origin_columns(), line_columns(), move_columns().first(1),
                                           hit_rows::kColumns, move_columns(), info_columns(), summary_columns()}),
                             make_source<hit_rows::FindSource>};
    return table;
}

}  // namespace sgftally
