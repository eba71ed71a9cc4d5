#include "table/game_columns.hpp"

#include "text/ascii.hpp"

namespace sgftally {
namespace game_columns {

using enum Color;
using namespace needs;
using Line = const GameRows&;

Integer dan_of(Line line, Color color) {
    const std::optional<Rank>& rank = line.game.info().strength(color);
    return rank ? Integer(rank->dan) : std::nullopt;
}

Count pro_of(Line line, Color color) {
    const std::optional<Rank>& rank = line.game.info().strength(color);
    return rank ? count(rank->is_pro) : Count{};
}

// clang-format off
constexpr std::array kOrigin{
    column("file", kNothing, "the path as given; ARCHIVE/MEMBER in an archive; stdin",
            [](Line l) { return l.game.file; }),
    column("game", kNothing, "the game's number in its file, from 1",
            [](Line l) { return Integer(l.game.number); }),
};

constexpr std::array kLine{
    column("variation", kNothing, "the line's number; 0 is the main line",
            [](Line l) { return count(l.game.line()); }),
    column("parent_variation", kNothing, "the line that it branches off; empty for 0",
            [](Line l) { return count_if(l.game.line() != 0, l.game.record.lines[l.game.line()].parent); }),
};

constexpr std::array kInfo{
    column("width", kNothing, "the board's columns",
            [](Line l) { return count(l.game.record.size.width); }),
    column("height", kNothing, "the board's rows",
            [](Line l) { return count(l.game.record.size.height); }),
    column("black_player", kGameInfo, "Black's name",
            [](Line l) { return l.game.info().player(black); }),
    column("white_player", kGameInfo, "White's name",
            [](Line l) { return l.game.info().player(white); }),
    column("black_rank", kGameInfo, "Black's rank, as written",
            [](Line l) { return l.game.info().rank(black); }),
    column("white_rank", kGameInfo, "White's rank, as written",
            [](Line l) { return l.game.info().rank(white); }),
    column("event", kGameInfo, "the event, as written",
            [](Line l) { return l.game.info().event(); }),
    column("result", kGameInfo, "the result, as written",
            [](Line l) { return l.game.info().result(); }),
    column("winner", kGameInfo, "B, W, draw, or empty",
            [](Line l) { return l.game.info().winner(); }),
    column("date", kGameInfo, "YYYY-MM-DD; empty if partial or ambiguous",
            [](Line l) { return DateText{{l.game.info().date().day}}; }),
    column("year", kGameInfo, "also from a partial or ambiguous date",
            [](Line l) { return Integer(l.game.info().date().year); }),
    column("komi", kGameInfo, "in points, however the server wrote it",
            [](Line l) { return l.game.info().komi(); }),
    column("handicap", kGameInfo, "from 2 up, else 0",
            [](Line l) { return count(l.game.info().handicap()); }),
    column("margin", kGameInfo, "the points by which the game was won; 0 for a draw",
            [](Line l) { return l.game.info().outcome().margin; }),
    column("ending", kGameInfo, "points, resign, time, forfeit, or empty",
            [](Line l) { return l.game.info().outcome().ending; }),
    column("rules", kGameInfo, "RU, as written",
            [](Line l) { return l.game.info().rules(); }),
    column("black_dan", kGameInfo, "Black's rank on one scale: 3d and 3p are 3, 1k is 0",
            [](Line l) { return dan_of(l, black); }),
    column("white_dan", kGameInfo, "White's, in the same way",
            [](Line l) { return dan_of(l, white); }),
    column("black_pro", kGameInfo, "1 if Black's rank is a professional's, 0 for another rank",
            [](Line l) { return pro_of(l, black); }),
    column("white_pro", kGameInfo, "the same for White",
            [](Line l) { return pro_of(l, white); }),
};

constexpr std::array kWholeLine{
    column("moves", kNothing, "the moves in the game, passes included",
            [](Line l) { return count(l.game.moves()); }),
    column("black_liberties", kSummary, "Black's total after the last move",
            [](Line l) { return count(l.game.last_step().liberties[black]); }),
    column("white_liberties", kSummary, "White's total after the last move",
            [](Line l) { return count(l.game.last_step().liberties[white]); }),
    column("mutual_liberties", kSummary, "empty points that touch both colours at the end",
            [](Line l) { return count(l.game.last_census().mutual_liberties); }),
    column("black_stones", kSummary, "black stones at the end",
            [](Line l) { return count(l.game.last_census().stones[black]); }),
    column("white_stones", kSummary, "white stones at the end",
            [](Line l) { return count(l.game.last_census().stones[white]); }),
    column("black_captures", kSummary, "all Black's prisoners, White's suicides included",
            [](Line l) { return Integer(l.game.last_census().prisoners[black]); }),
    column("white_captures", kSummary, "all White's prisoners, Black's suicides included",
            [](Line l) { return Integer(l.game.last_census().prisoners[white]); }),
    column("black_chains", kSummary, "black chains at the end",
            [](Line l) { return count(l.game.last_census().chains[black]); }),
    column("white_chains", kSummary, "white chains at the end",
            [](Line l) { return count(l.game.last_census().chains[white]); }),
    column("black_chains_in_atari", kSummary, "black chains with exactly one liberty at the end",
            [](Line l) { return count(l.game.last_census().chains_in_atari[black]); }),
    column("white_chains_in_atari", kSummary, "white chains with exactly one liberty at the end",
            [](Line l) { return count(l.game.last_census().chains_in_atari[white]); }),
    column("variations", kNothing, "the lines in the tree",
            [](Line l) { return count(l.game.record.lines.size()); }),
    column("black_peak", kSummary, "Black's highest total",
            [](Line l) { return count(l.game.summary().peak[black]); }),
    column("white_peak", kSummary, "White's highest total",
            [](Line l) { return count(l.game.summary().peak[white]); }),
    column("largest_capture", kSummary, "the most stones that one move took",
            [](Line l) { return count(l.game.summary().largest_capture); }),
    column("largest_capture_move", kSummary, "the first such move; empty if none",
            [](Line l) { return count_if(l.game.summary().largest_capture > 0, l.game.summary().largest_capture_move); }),
    column("signature", kSummary, "16 hex digits, the same under rotation and reflection",
            [](Line l) -> std::string_view { return l.game.signature(); }),
    column("warnings", kSummary, "the warnings that reading and replaying this game drew",
            [](Line l) { return Integer(l.game.warnings()); }),
    column("signature:N", kSummary, "the signature of the first N moves",
            [](Line l, std::string_view n) -> std::string_view { return l.game.signature(to_number<std::uint64_t>(n).value_or(0)); }),
    column("prop:XX", kProperties, "any SGF property of the root",
            [](Line l, std::string_view name) { return property_or_roots(l.game, name, 0); }),
};

constexpr std::array kOfPlayer{
    column("player_color", kGameInfo | kPlayer, "the side of --player: B or W",
            [](Line l) { return color_word(l.game.player_color); }).only_by_name(),
    column("opponent", kGameInfo | kPlayer, "the other side's name",
            [](Line l) { return l.game.info().player(opponent(l.game.player_color)); }).only_by_name(),
    column("won", kGameInfo | kPlayer, "1 if --player won, 0 if the other side did",
            [](Line l) { return count_if(l.game.info().winner().size() == 1, l.game.info().winner() == color_letter(l.game.player_color)); }).only_by_name(),
};
// clang-format on

}  // namespace game_columns

std::span<const Column> origin_columns() { return game_columns::kOrigin; }
std::span<const Column> line_columns() { return game_columns::kLine; }
std::span<const Column> info_columns() { return game_columns::kInfo; }
std::span<const Column> summary_columns() { return game_columns::kWholeLine; }
std::span<const Column> player_columns() { return game_columns::kOfPlayer; }

std::string_view property_or_roots(CurrentGame& game, std::string_view name, std::uint32_t node) {
    const std::optional<std::string_view> own = game.texts().property(name, node);
    return own ? *own : game.texts().property(name, 0).value_or("");
}

const Table kSummaryTable{"summary",
                          "file,game,black_player,white_player,date,result,moves,black_liberties,white_liberties",
                          join_columns({origin_columns(), summary_columns(), info_columns(), player_columns()})};

}  // namespace sgftally
