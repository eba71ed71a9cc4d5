#include "commands/find.hpp"

namespace sgftally::commands::find {

class Source {
public:
    explicit Source(const Request& request)
        : search_(request.pattern.value_or(Pattern{}), request.replay),
          replayer_(request.replay),
          needs_(request.needs) {}

    void operator()(CurrentGame& game, const Consume& consume) {
        std::span<const Hit> hits = search_.find(game);
        // Takes the next hit, and gives those so far if their line ends or a batch is full.
        const auto take_next = [&] {
            numbers_.push_back(hits[steps_.size()].move);
            steps_.push_back(hits[steps_.size()].step);
            const std::size_t size = steps_.size();
            if (size < Replayer::kLongestRun && size < hits.size() && hits[size].line == hits.front().line) return;
            game.set_line(hits.front().line);
            consume(HitRows{{{{size}, game}, numbers_, steps_, boards_}, hits.first(size)});
            boards_.clear();
            numbers_.clear();
            steps_.clear();
            hits = hits.subspan(size);
        };
        const auto on_turn = [&](const Turn& turn) {
            while (!hits.empty() && hits[steps_.size()].line == turn.line && hits[steps_.size()].move == turn.move) {
                boards_.censuses.push_back(turn.board.census());
                boards_.add_details(turn, needs_);
                take_next();
            }
        };
        if ((needs_ & (needs::kCensus | needs::kBoardDetails)) != 0 && !hits.empty())
            replayer_.replay(game, {.on_turn = on_turn});
        while (!hits.empty()) take_next();
    }

private:
    PatternSearch search_;
    Replayer replayer_;
    unsigned needs_;
    BoardRows boards_;
    std::vector<std::uint32_t> numbers_;
    std::vector<Step> steps_;
};

using namespace needs;
using Hits = const HitRows&;

std::string name_of(Region region, const CurrentGame& game) {
    return std::string(game.point_name(region.top_left)).append(":").append(game.point_name(region.bottom_right));
}

// clang-format off
constexpr std::array kColumns{
    column("region", kNothing, "the diagram's top left and bottom right on the board, as in Q19:T16",
           [](Hits h, Row r) { return name_of(h.hits[r].region, h.game); }),
    column("swapped", kNothing, "1 if it matches only with the colours swapped, else 0",
           [](Hits h, Row r) { return count(h.hits[r].is_swapped); }),
    column("next_move", kNothing, "the first later move inside the region; empty if none",
           [](Hits h, Row r) { return count_if(h.hits[r].next.exists(), h.hits[r].next_move); }),
    column("next_color", kNothing, "its colour in the diagram: B or W",
           [](Hits h, Row r) { return color_word(h.hits[r].next.color); }),
    column("next_row", kNothing, "its row in the diagram, from 0 at the top",
           [](Hits h, Row r) { return count_if(h.hits[r].next.exists(), h.hits[r].next.point.row); }),
    column("next_col", kNothing, "its column in the diagram, from 0 at the left",
           [](Hits h, Row r) { return count_if(h.hits[r].next.exists(), h.hits[r].next.point.col); }),
    column("next_own", kPlayer, "1 if --player made the next move, else 0",
           [](Hits h, Row r) { return is_players(h.game, h.hits[r].next_mover()); }).only_by_name(),
};
// clang-format on

void prepare(Request& request) {
    prepare_format(request);
    prepare_search(request);
    prepare_columns(request);
}

const Table kTable{"find", "file,game,move,region,swapped,black_player,white_player,date,result",
                   join_columns({origin_columns(), line_columns(), move_columns().first(1), kColumns, move_columns(),
                                 info_columns(), summary_columns(), later_move_columns(), player_columns()})};

RowSource source(const Request& request) { return Source(request); }

void prepare_search(Request& request) {
    if (request.options.patterns.empty()) throw UsageError("{} needs --pattern FILE", request.command->name);
    prepare_selection(request, kTable);
    request.pattern = request.selection.patterns.front();
    request.selection.patterns.erase(request.selection.patterns.begin());
}

extern const Command kCommand{
    .name = "find",
    .arguments = "--pattern FILE [INPUT]...",
    .summary = "one row for each place where a shape occurs",
    .description =
        "Looks for a text diagram, or for a record's last position, at every place, turned and mirrored, "
        "and with the colours swapped. It needs no index.",
    .formats = "csv|tsv|jsonl|table",
    .examples = {{{"sgftally find --pattern corner.txt games.zip", "every game that has this corner"},
                  {R"(sgftally find --pattern shape.txt -w "move < 50" games/)", "only in the opening"},
                  {"sgftally find --pattern shape.txt --variation all problems/", "in every line of every tree"}}},
    .options = takes::kTable | takes::kSelection | takes::kPatternToFind | takes::kAllVariations | takes::kCoords,
    .table = &kTable,
    .prepare = prepare,
    .work = table_from<Source>,
};

}  // namespace sgftally::commands::find
