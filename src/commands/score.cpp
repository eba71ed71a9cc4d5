#include "commands/counting.hpp"
#include "commands/drawing.hpp"
#include "commands/items.hpp"
#include "commands/table_writer.hpp"

namespace sgftally::commands::score {

struct ScoreRows : GameRows {
    const PositionAtMove& at;
    const Score& score;
    mutable std::optional<double> estimate{};  ///< it costs a search, so it is kept

    [[nodiscard]] Decimal estimated_lead() const {
        if (!estimate) estimate = estimate_lead(game, at, score);
        return estimate;
    }

    [[nodiscard]] Count if_settled(const PointSet& points) const { return count_if(score.is_settled, points.count()); }

    [[nodiscard]] Decimal difference() const {
        const Result& result = game.info().outcome();
        if (!score.is_settled || !result.margin) return std::nullopt;
        return rounded(score.black_lead() - (result.winner == "W" ? -*result.margin : *result.margin));
    }
};

using enum Color;
using namespace needs;
using Scores = const ScoreRows&;

const Dictionary kScorings{"territory", "area"};
const Dictionary kDeadFrom(kDeadFromNames);

// clang-format off
constexpr std::array kColumns{
    column("move", kNothing, "the moves played so far, passes included",
             [](Scores s) { return count(s.at.move); }),
    column("counted", kNothing, "the result as counted, such as B+3.5; empty if the position is not settled",
             [](Scores s) { return s.score.is_settled ? s.score.result() : ""; }),
    column("counted_lead", kNothing, "Black's lead by that count",
             [](Scores s) { return s.score.is_settled ? Decimal(s.score.black_lead()) : std::nullopt; }),
    column("difference", kNothing, "that, less Black's lead by the record's result",
             [](Scores s) { return s.difference(); }),
    column("estimated_lead", kNothing, "Black's lead in any position: by the count, or else by the network's estimate",
             [](Scores s) { return s.estimated_lead(); }).only_by_name(),
    column("settled", kNothing, "1 if the borders are closed and no group's fate is open",
             [](Scores s) { return count(s.score.is_settled); }),
    column("scoring", kNothing, "territory or area",
             [](Scores s) { return Word{&kScorings, s.score.is_by_area() ? 1 : 0}; }),
    column("dead_from", kNothing, "how the dead stones are known: given, marks or estimate",
             [](Scores s) { return word_for(s.score.dead_from, kDeadFrom); }),
    column("black_territory", kNothing, "the points that Black surrounds, those under dead stones included",
             [](Scores s) { return s.if_settled(s.score.territory[black]); }),
    column("white_territory", kNothing, "the same for White",
             [](Scores s) { return s.if_settled(s.score.territory[white]); }),
    column("black_dead", kNothing, "Black's dead stones",
             [](Scores s) { return s.if_settled(s.score.dead_of(black)); }),
    column("white_dead", kNothing, "White's dead stones",
             [](Scores s) { return s.if_settled(s.score.dead_of(white)); }),
    column("map", kNothing, "like board: X and O living, x and o dead, b and w territory, . neutral",
             [](Scores s) { return s.score.is_settled ? s.score.map() : ""; }).only_by_name(),
};
// clang-format on

const Table kTable{
    "score", "file,game,result,counted,difference,scoring,dead_from",
    join_columns({origin_columns(), line_columns(), kColumns, info_columns(), summary_columns(), player_columns()})};

constexpr std::string_view kTerminalColumns = "file,game,result,counted,estimated_lead,difference,scoring,dead_from";

/// A game's result, in both the forms that a terminal may get.
struct CountedGame {
    std::string picture;
    Batch row;
};

/// Draws a single game. The table begins only when there is a second, or none at all.
class PictureOrTable {
public:
    PictureOrTable(const Request& request, Sink& sink) : sink_(sink), table_(request, sink) {}

    void add(CountedGame game) {
        ++games_;
        if (games_ == 1) {
            first_ = std::move(game);
            return;
        }
        if (games_ == 2) {
            table_.begin();
            table_.add(first_.row);
        }
        table_.add(game.row);
    }

    void end() {
        if (games_ == 1) {
            sink_.write(first_.picture);
            return;
        }
        if (games_ == 0) table_.begin();
        table_.end();
    }

private:
    Sink& sink_;
    TableOutput table_;
    CountedGame first_;
    std::uint64_t games_ = 0;
};

Work write_to_terminal(const Request& request, RowSource source, Sink& sink) {
    const auto make = [&request](const GameRows& rows, Row /*row*/) {
        const auto& counted = static_cast<Scores>(rows);
        Batch cells;
        fill_batch(request.columns, rows, first_rows(1), cells);
        // The cells are copied, and not moved, because only a copy owns its texts.
        return CountedGame{draw_board(request, rows.game, {counted.at, {}, {}, counted.score}), cells};
    };
    const auto output = std::make_shared<PictureOrTable>(request, sink);
    return item_work<CountedGame>(
        request, std::move(source),
        {make, std::bind_front(&PictureOrTable::add, output), std::bind_front(&PictureOrTable::end, output)});
}

void prepare(Request& request) {
    const Options& options = request.options;
    prepare_table(request);
    request.replay.scope.moves = options.moves.value_or(MoveRange::last_move());
    request.needs |= needs::kProperties | needs::kSearch;
    const Environment& environment = request.environment;
    if (environment.to_terminal && !options.format && !options.columns && !options.excel &&
        request.arrangement.changes_nothing()) {
        request.screen = {environment.in_color, options.ascii, environment.width};
        request.columns = columns_named(kTerminalColumns, kTable, "columns");
        prepare_arrangement(request);
    }
}

Work work(const Request& request, Sink& sink) {
    const auto source = [&request](CurrentGame& game, const Consume& consume) {
        const PositionAtMove at = position_at_move(game, request.replay);
        const Score score = (request.screen ? count_for_picture : count_game)(game, at, request.options.counting);
        consume(ScoreRows{{{1}, game}, at, score});
    };
    if (request.screen) return write_to_terminal(request, source, sink);
    return table_work(request, source, sink);
}

extern const Command kCommand{
    .name = "score",
    .summary = "one row a game, with its result as counted",
    .description =
        "Finds the dead stones of the last position, counts it, and compares that with the record's result. A position "
        "that is not settled gets no count, but has an estimated lead. At a terminal, a single game is drawn.",
    .formats = "csv|tsv|jsonl|table",
    .examples = {{{"sgftally score game.sgf", "who won, and by how much"},
                  {"sgftally score --dead C3,Q16 --rules chinese game.sgf", "with your own dead stones and rules"},
                  {R"(sgftally score -w "difference > 3 or difference < -3" games/)", "results that may be wrong"}}},
    .options =
        takes::kTable | takes::kFilters | takes::kOneVariation | takes::kOneMove | takes::kCounting | takes::kAscii,
    .table = &kTable,
    .prepare = prepare,
    .work = work,
};

}  // namespace sgftally::commands::score
