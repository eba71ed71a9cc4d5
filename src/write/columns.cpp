#include "write/columns.hpp"

#include "analysis/signature.hpp"
#include "go/notation.hpp"

namespace sgftally {
namespace {

using enum Column::Type;
using enum Column::Needs;
using enum Color;

constexpr auto kMoves = static_cast<unsigned>(Table::moves);
constexpr auto kSummary = static_cast<unsigned>(Table::summary);
constexpr auto kChains = static_cast<unsigned>(Table::chains);
constexpr unsigned kEvery = kMoves | kSummary | kChains;

Cell count(std::integral auto number) { return static_cast<std::uint64_t>(number); }
Cell count_if(bool known, std::integral auto number) { return known ? count(number) : Cell{}; }
Cell words(std::string_view view) { return view; }
Cell kept(const Row& row, std::string made) { return words(*row.scratch = std::move(made)); }
bool moved(const Row& row) { return row.step->move.exists(); }
bool placed(const Row& row) { return row.step->move.places_stone(); }

Cell point_list(const std::vector<Point>& points, const Row& row) {
    std::string list;
    for (const Point point : points)
        list.append(list.empty() ? "" : " ").append(point_name(point, row.game.record.size));
    return kept(row, std::move(list));
}

// clang-format off
constexpr std::array kColumns{
    Column{"file", kEvery, text, line, "the path as given; ARCHIVE/MEMBER in an archive; stdin",
           [](const Row& r) { return words(r.game.file); }},
    Column{"game", kEvery, integer, line, "the game's number in its file, from 1",
           [](const Row& r) { return count(r.game.number); }},
    Column{"variation", kMoves | kChains, integer, line, "the line's number; 0 is the main line",
           [](const Row& r) { return count(r.trace.line); }},
    Column{"parent_variation", kMoves | kChains, integer, line, "the line that it branches off; empty for 0",
           [](const Row& r) { return count_if(r.trace.line != 0, r.game.record.lines[r.trace.line].parent); }},
    Column{"move", kMoves | kChains, integer, step, "the moves played so far, passes included",
           [](const Row& r) { return count(r.move); }},
    Column{"moves", kSummary, integer, step, "the moves in the game, passes included",
           [](const Row& r) { return count(r.move); }},

    Column{"color", kMoves, text, step, "who moved: B or W; empty in row 0",
           [](const Row& r) { return words(color_letter(r.step->move.color)); }},
    Column{"point", kMoves, text, step, "where, as in Q16, or pass; empty in row 0",
           [](const Row& r) { return moved(r) ? kept(r, point_name(r.step->move.point, r.game.record.size)) : Cell{}; }},
    Column{"sgf_point", kMoves, text, step, "the point as SGF has it, as in pd",
           [](const Row& r) { return kept(r, sgf_point(r.step->move.point)); }},
    Column{"row", kMoves, integer, step, "the point's row, from 0 at the top",
           [](const Row& r) { return count_if(placed(r), r.step->move.point.row); }},
    Column{"col", kMoves, integer, step, "the point's column, from 0 at the left",
           [](const Row& r) { return count_if(placed(r), r.step->move.point.col); }},

    Column{"color", kChains, text, step, "the chain's colour: B or W",
           [](const Row& r) { return words(color_letter(r.chain->color)); }},
    Column{"stones", kChains, integer, step, "how many stones it has",
           [](const Row& r) { return count(r.chain->stones.size()); }},
    Column{"liberties", kChains, integer, step, "how many liberties it has",
           [](const Row& r) { return count(r.chain->liberties.size()); }},
    Column{"points", kChains, text, step, "its stones in reading order, parted by spaces",
           [](const Row& r) { return point_list(r.chain->stones, r); }},
    Column{"liberty_points", kChains, text, step, "its liberties, in the same way",
           [](const Row& r) { return point_list(r.chain->liberties, r); }},

    Column{"black_liberties", kMoves | kSummary, integer, step, "empty points that touch a black stone",
           [](const Row& r) { return count(r.step->liberties[black]); }},
    Column{"white_liberties", kMoves | kSummary, integer, step, "empty points that touch a white stone",
           [](const Row& r) { return count(r.step->liberties[white]); }},
    Column{"mutual_liberties", kMoves | kSummary, integer, census, "empty points that touch both colours",
           [](const Row& r) { return count(r.census->mutual_liberties); }},
    Column{"black_stones", kMoves | kSummary, integer, census, "black stones on the board",
           [](const Row& r) { return count(r.census->stones[black]); }},
    Column{"white_stones", kMoves | kSummary, integer, census, "white stones on the board",
           [](const Row& r) { return count(r.census->stones[white]); }},
    Column{"captured", kMoves, integer, step, "enemy stones that this move removed; empty in row 0",
           [](const Row& r) { return count_if(moved(r), r.step->captured); }},
    Column{"black_captures", kMoves | kSummary, integer, census, "Black's prisoners so far, White's suicides included",
           [](const Row& r) { return count(r.census->prisoners[black]); }},
    Column{"white_captures", kMoves | kSummary, integer, census, "White's prisoners so far, Black's suicides included",
           [](const Row& r) { return count(r.census->prisoners[white]); }},
    Column{"black_chains", kMoves | kSummary, integer, census, "black chains on the board",
           [](const Row& r) { return count(r.census->chains[black]); }},
    Column{"white_chains", kMoves | kSummary, integer, census, "white chains on the board",
           [](const Row& r) { return count(r.census->chains[white]); }},
    Column{"black_chains_in_atari", kMoves | kSummary, integer, census, "black chains with exactly one liberty",
           [](const Row& r) { return count(r.census->chains_in_atari[black]); }},
    Column{"white_chains_in_atari", kMoves | kSummary, integer, census, "white chains with exactly one liberty",
           [](const Row& r) { return count(r.census->chains_in_atari[white]); }},
    Column{"chain_stones", kMoves, integer, census, "stones in the chain just played; 0 after a suicide",
           [](const Row& r) { return count_if(placed(r), r.census->chain_stones); }},
    Column{"chain_liberties", kMoves, integer, census, "liberties of that chain",
           [](const Row& r) { return count_if(placed(r), r.census->chain_liberties); }},
    Column{"comment", kMoves, text, properties, "the node's comment",
           [](const Row& r) { return kept(r, r.texts->comment(*r.step)); }},

    Column{"variations", kSummary, integer, line, "the lines in the tree",
           [](const Row& r) { return count(r.game.record.lines.size()); }},
    Column{"black_peak", kSummary, integer, line, "Black's highest total",
           [](const Row& r) { return count(r.summary->peak[black]); }},
    Column{"white_peak", kSummary, integer, line, "White's highest total",
           [](const Row& r) { return count(r.summary->peak[white]); }},
    Column{"largest_capture", kSummary, integer, line, "the most stones that one move took",
           [](const Row& r) { return count(r.summary->largest_capture); }},
    Column{"largest_capture_move", kSummary, integer, line, "the first such move; empty if none",
           [](const Row& r) { return count_if(r.summary->largest_capture > 0, r.summary->largest_capture_move); }},
    Column{"signature", kSummary, text, line, "16 hex digits, the same under rotation and reflection",
           [](const Row& r) { return kept(r, signature(*r.start, r.trace.steps)); }},
    Column{"warnings", kSummary, integer, line, "the warnings that this game drew",
           [](const Row& r) { return count(r.game.findings.count(Severity::warning)); }},

    Column{"width", kEvery, integer, line, "the board's columns",
           [](const Row& r) { return count(r.game.record.size.width); }},
    Column{"height", kEvery, integer, line, "the board's rows",
           [](const Row& r) { return count(r.game.record.size.height); }},
    Column{"black_player", kEvery, text, game_info, "Black's name",
           [](const Row& r) { return words(r.info->player[black]); }},
    Column{"white_player", kEvery, text, game_info, "White's name",
           [](const Row& r) { return words(r.info->player[white]); }},
    Column{"black_rank", kEvery, text, game_info, "Black's rank, as written",
           [](const Row& r) { return words(r.info->rank[black]); }},
    Column{"white_rank", kEvery, text, game_info, "White's rank, as written",
           [](const Row& r) { return words(r.info->rank[white]); }},
    Column{"event", kEvery, text, game_info, "the event, as written",
           [](const Row& r) { return words(r.info->event); }},
    Column{"result", kEvery, text, game_info, "the result, as written",
           [](const Row& r) { return words(r.info->result); }},
    Column{"winner", kEvery, text, game_info, "B, W, draw, or empty",
           [](const Row& r) { return words(r.info->winner); }},
    Column{"date", kEvery, date, game_info, "YYYY-MM-DD; empty if partial or ambiguous",
           [](const Row& r) { return words(r.info->date.day); }},
    Column{"year", kEvery, integer, game_info, "also from a partial or ambiguous date",
           [](const Row& r) { return count_if(r.info->date.year.has_value(), r.info->date.year.value_or(0)); }},
    Column{"komi", kEvery, decimal, game_info, "in points, however the server wrote it",
           [](const Row& r) { return r.info->komi ? Cell(*r.info->komi) : Cell{}; }},
    Column{"handicap", kEvery, integer, game_info, "from 2 up, else 0",
           [](const Row& r) { return count(r.info->handicap); }},

    Column{"prop:XX", kEvery, text, properties, "any SGF property, from the node or else the root",
           [](const Row& r) { return kept(r, r.texts->property(r.property, r.summary != nullptr ? 0 : r.step->node)); }},
};
// clang-format on

}  // namespace

std::vector<const Column*> columns_of(Table table) {
    std::vector<const Column*> columns;
    for (const Column& column : kColumns) {
        if (column.is_in(table)) columns.push_back(&column);
    }
    return columns;
}

std::string_view default_columns(Table table, bool all_variations) {
    if (table == Table::summary)
        return "file,game,black_player,white_player,date,result,moves,black_liberties,white_liberties";
    if (table == Table::chains) {
        return all_variations ? "file,game,variation,parent_variation,move,color,stones,liberties,points,liberty_points"
                              : "file,game,move,color,stones,liberties,points,liberty_points";
    }
    return all_variations ? "file,game,variation,parent_variation,move,color,point,black_liberties,white_liberties"
                          : "file,game,move,color,point,black_liberties,white_liberties";
}

}  // namespace sgftally
