// The commands' pictures. Each is described once, and all but the worksheet can be drawn as text or as SVG.
#pragma once

#include "problems/problems.hpp"
#include "score/score.hpp"
#include "draw/diagram.hpp"

namespace sgftally {

/// What is drawn beside the stones.
enum class Marks : std::uint8_t { liberties, counts, territory, best, none };

/// Moves as a book prints them: all on the board that was there before the first, with nothing taken off.
struct Figure {
    struct Entry {
        std::uint32_t number = 0;
        Move move;
        bool is_drawn = false;  ///< it is no pass, and has not landed on a drawn stone
    };

    Position stones;
    std::vector<Entry> moves{};

    void add(std::size_t number, Move move) {
        moves.push_back(
            {static_cast<std::uint32_t>(number), move, move.places_stone() && stones.at(move.point) == Color::none});
        if (moves.back().is_drawn) stones.stones[move.color].insert(move.point);
    }
};

/// One position of a game, or some moves that lead to it.
struct BoardContent : PositionAtMove {
    std::optional<Figure> figure{};
    std::vector<MarkedPoint> markup{};
    std::optional<Score> score{};        ///< for `Marks::territory`
    std::vector<std::string> remarks{};  ///< sentences to stand under the board

    /// All that would be drawn on the whole board, but for our own marks.
    [[nodiscard]] PointSet drawn_points() const;
};

struct BoardView {
    Region region;
    Coords coords = Coords::go;
    Marks marks = Marks::liberties;
    bool explain = false;
};

struct BoardPicture {
    BoardPicture(Heading game, const BoardContent& content, const BoardView& view);

    [[nodiscard]] bool has_territory() const {
        return std::ranges::any_of(diagram.spots, [](const Spot& spot) { return spot.territory != Color::none; });
    }

    Heading heading;
    Marks marks;
    std::string caption;  ///< "Move 9: Black D17, taking 1 stone"
    Diagram diagram;
    PerColor<std::string> totals;           ///< "8 liberties"
    std::vector<std::string> unseen_moves;  ///< of a figure: "12 at 8", "14 passes"
    std::vector<std::string> markup_notes;  ///< "D16 triangle", "Q4 A"
    std::vector<std::string> explanation;
    std::vector<std::string> remarks;
};

/// Lines that work both totals out, stone by stone.
std::vector<std::string> explain_totals(const Position& position, Coords coords);

/// Lines that add each side's points up, give the result, and say what it rests on.
std::vector<std::string> explain_score(const Score& score, Coords coords);

std::string board_as_text(const BoardPicture& picture, const Screen& screen);
std::string board_as_svg(const BoardPicture& picture, bool is_mono);

/// The least of 1, 2, 5, 10, 20... that covers `range` in at most `most_steps`.
std::size_t tick_step(std::size_t range, std::size_t most_steps);

/// One line of a chart, with a value for each row that has one.
struct Curve {
    Color color;
    std::vector<std::optional<double>> values{};

    /// The last row that has a value. There must be one.
    [[nodiscard]] std::size_t end() const;
};

struct ChartPicture {
    /// Both liberty totals.
    ChartPicture(Heading game, std::span<const Step> rows);
    /// Black's win rate, or else Black's lead.
    ChartPicture(Heading game, std::span<const Step> rows, Curve curve, bool is_winrate);

    Heading heading;
    std::span<const Step> steps;  ///< from row 0
    std::vector<Curve> curves;
    std::string quantity;  ///< "Liberties"
    // The axis of the values. It has a tick at each multiple of `step`, and so at both ends.
    int lowest = 0;
    int highest = 1;
    int step = 1;
    std::optional<int> even{};  ///< the value at which neither side is ahead

    [[nodiscard]] std::size_t moves() const { return steps.size() - 1; }

    /// It is at least 1, so that one can divide by it.
    [[nodiscard]] std::size_t last_on_axis() const { return std::max<std::size_t>(moves(), 1); }
};

std::string chart_as_text(const ChartPicture& picture, const Screen& screen);
std::string chart_as_svg(const ChartPicture& picture);

/// One next move, added up over all the hits of a pattern.
struct Continuation {
    Move move;            ///< in the pattern's own colours and orientation
    std::string label{};  ///< of its point, which both colours share; none after z
    std::uint64_t hits = 0;
    std::uint64_t at_once = 0;  ///< as the very next move
    std::uint64_t wins = 0;     ///< of the player who played it
    std::uint64_t losses = 0;
};

struct ContinuationsPicture {
    const Pattern& pattern;
    std::vector<Continuation> ranked;
    std::uint64_t games_searched = 0;
    std::uint64_t games_found = 0;
    std::uint64_t hits = 0;
    std::string whose{};  ///< a sentence on whose moves they are, if a player is named
};

std::string continuations_as_text(const ContinuationsPicture& picture, const Screen& screen);
std::string continuations_as_svg(const ContinuationsPicture& picture);

/// One problem's two pieces of HTML, for a worksheet: six problems to a page, and then their answers.
struct SheetEntry {
    std::string question;
    std::string answer;
};

std::string question_as_html(const Problem& problem, Region view);
/// `source` says where the position is from.
std::string answer_as_html(const Problem& problem, Region view, std::string_view source);

std::string worksheet_as_html(std::span<const SheetEntry> entries);

}  // namespace sgftally
