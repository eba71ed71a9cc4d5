// What `show` draws, whether as text or as SVG.
#pragma once

#include "analysis/replayer.hpp"
#include "draw/diagram.hpp"
#include "draw/terminal.hpp"
#include "go/notation.hpp"
#include "go/position.hpp"

namespace sgftally {

/// What is drawn beside the stones.
enum class Marks : std::uint8_t { liberties, counts, none };

/// Moves as a book prints them: all on the board that was there before the first, with nothing taken off.
class Figure {
public:
    explicit Figure(const Position& before) : stones_(before) {}

    void add_move(std::uint32_t number, Move move);

    /// Stones that setup has brought since the last move.
    void add_setup(const Position& now);

    struct Entry {
        std::uint32_t number = 0;
        Move move;
        bool is_drawn = false;  ///< it is no pass, and has not landed on a drawn stone
    };

    [[nodiscard]] const Position& stones() const { return stones_; }
    [[nodiscard]] const std::vector<Entry>& moves() const { return moves_; }

private:
    Position stones_;
    std::vector<Entry> moves_;
};

/// One position of a game, or some moves that lead to it.
struct BoardContent : PositionAtMove {
    std::optional<Figure> figure{};
    std::vector<MarkedPoint> markup{};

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

    Heading heading;
    Marks marks;
    std::string caption;  ///< "Move 9: Black D17, taking 1 stone"
    Diagram diagram;
    PerColor<std::string> totals;           ///< "8 liberties"
    std::vector<std::string> unseen_moves;  ///< of a figure: "12 at 8", "14 passes"
    std::vector<std::string> markup_notes;  ///< "D16 triangle", "Q4 A"
    std::vector<std::string> explanation;
};

/// Lines that work both totals out, stone by stone.
std::vector<std::string> explain_totals(const Position& position, Coords coords);

std::string board_as_text(const BoardPicture& picture, const Screen& screen);
std::string board_as_svg(const BoardPicture& picture, bool is_mono);

}  // namespace sgftally
