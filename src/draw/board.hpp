// A picture of a board. It is described once, and can be drawn as text or as SVG.
#pragma once

#include "draw/diagram.hpp"
#include "draw/explanations.hpp"
#include "go/notation.hpp"
#include "replay/replayer.hpp"
#include "score/score.hpp"

namespace sgftally {

/// What is drawn beside the stones.
enum class Marks : std::uint8_t { liberties, counts, territory, best, none };

constexpr bool shows_liberties(Marks marks) { return marks == Marks::liberties || marks == Marks::counts; }

/// Moves as a book prints them: all on the board that was there before the first, with nothing taken off.
struct Figure {
    struct Entry {
        std::uint32_t number = 0;
        Move move;
        bool is_drawn = false;  ///< it is no pass, and has not landed on a drawn stone
    };

    Position stones;
    std::vector<Entry> moves{};

    void add(std::size_t number, Move move);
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
    std::vector<Sentence> explanation;
    std::vector<std::string> remarks;
};

std::string board_as_text(const BoardPicture& picture, const Screen& screen);
std::string board_as_svg(const BoardPicture& picture, bool is_mono);

}  // namespace sgftally
